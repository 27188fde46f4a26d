format: 1
id: 2vc2m7zkmt2z
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . G B . .
  . . . G G . . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [d2, g4, e2, f2, d3, d5, c4, b5, b4, a4, f4]
difficulty: 5
themes: [double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b_1, a_1, a2, _a1, _b_1]
