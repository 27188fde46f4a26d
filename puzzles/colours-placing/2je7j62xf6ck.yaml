format: 1
id: 2je7j62xf6ck
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . . . G . . .
  . . . . G B . .
  . . B G . . . .
  . . B G B . . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [c4, d4, e2, b5, e3, e1, e6]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, b1, _a2, _b3, a_1, a3, _a3, _a4, _a_2, _b2]
