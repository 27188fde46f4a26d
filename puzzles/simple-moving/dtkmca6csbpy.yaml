format: 1
id: dtkmca6csbpy
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G . . . .
  . . . . G B B G G . .
  . . G B B B G G B . .
  . . . . B G . B . . .
  . . . G . . . . . . .
  . . . . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: strict
solution: [d5-e9, c5-e7, e8-h3, e9-i2]
difficulty: 3
themes: [counter-threat, double-move, extra-move, right-tile, split, stranding]
game: [a1, _a_1, _b_1, _b1, _c1, _d2, _b_2, a_2, _c3, a_1, _d_1, _e_1, _c_1, _c_2, b_1, _a_3, _a_2, b_2]
