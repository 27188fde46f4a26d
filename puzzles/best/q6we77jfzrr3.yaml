format: 1
id: q6we77jfzrr3
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B G . . . .
  . . G . . B . .
  . . . G B G . .
  . . . G . . . .
  . . B B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [g6, e4, e6, f7, f6, c6, h6]
difficulty: 5
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, a_1, a2, _a_2, _a_3, c_1, c_2, a_3, _a2]
