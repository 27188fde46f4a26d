format: 1
id: ddamv31pxmm6
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G . . . .
  . . . . . . . G . . .
  . . . . . . G G B . .
  . . B . G B B G . . .
  . . . B G G B B G . .
  . . . B . . B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d7-g9, c6-g10]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, a_1, _a1, _b1, b2, b_2, _c2, a_3, c_1, c2, a3, b1, _d1, _a2, a2, b_1, _c3, _b2]
