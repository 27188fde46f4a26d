format: 1
id: fatk4ppgs4g6
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B B . G G . .
  . . . . B G . . .
  . . . G . . . . .
  . . B . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [c4, c5, b5, e2, b4, a4, b3, b6, a3, _a3, c6-e3]
difficulty: 5
themes: [double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, _a2, _a_1, b1, _b_1, c_1, _b3, b_1]
