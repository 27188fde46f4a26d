format: 1
id: y80q36j0fe5b
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . G . . . . . .
  . . . B . G . . . . .
  . . B G G . G . . . .
  . . G . . G B . G . .
  . . . B . B . B . . .
  . . . . . . B B . . .
  . . . . . . B . G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h8-g7, i9-e7, d4-g10]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, split, stranding]
game: [a1, _a1, b2, _b_1, _c_2, c1, b3, a_1, _d_1, _d1, a4, c4, a3, _a_2, _c2, _c_1, _a2, _b_3]
