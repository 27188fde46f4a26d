format: 1
id: 1x6r0nv7hejc
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . B B . . . .
  . . . G G B . .
  . . . G . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [c2, c5, e4, b5, a5, b4, d3, g6, b1]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, _a_1, c3, _a1, a2, c2, a3]
