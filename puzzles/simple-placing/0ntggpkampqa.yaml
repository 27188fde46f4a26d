format: 1
id: 0ntggpkampqa
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G B . . . . . . .
  . . . . G . . . B . .
  . . . . B . G G B . .
  . . . G . B G B . . .
  . . G . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g7, j4, h8, i9, d4]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, _a1, b_1, _b_1, _b_2, _c_3, _d_3, c_2, _c1, b1, _d2, c_1, a_1]
