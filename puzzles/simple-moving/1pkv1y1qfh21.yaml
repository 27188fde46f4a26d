format: 1
id: 1pkv1y1qfh21
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B G . . . . .
  . . . G . B G . . . .
  . . G B B G . . B . .
  . . B . . B B G G . .
  . . . . B G G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [f4-e6, g4-e4, e7-d6]
difficulty: 3
themes: [broken-three, double-move, double-threat, fork, gap, right-tile]
game: [a1, b1, _a1, c1, _b_1, _a2, _c_1, _a_1, _b2, _c_2, _b_3, _d_1, _d1, a_2, c_1, a2, _a_2, _a_3]
