format: 1
id: ys6x0v86mf72
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B B . .
  . . . . G . . . .
  . . B G G . . . .
  . . G B B . . . .
  . . G G G B . . .
  . . . B B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [b7, a8, a7]
difficulty: 2
themes: [double-threat, fork]
game: [a1, _a1, _b_1, _a_2, _c_2, _a_3, a_4, _c1, _a2, _b_2, _b2, _b1, b_4, _c_1, _a_1]
