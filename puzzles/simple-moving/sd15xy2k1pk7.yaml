format: 1
id: sd15xy2k1pk7
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . B . B . . . . . . .
  . . B . G . B G . B G . .
  . . . . . . . B B G . . .
  . . . . . B G G G G . . .
  . . . . . . . B G . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d3-e2, c4-d1]
difficulty: 2
themes: [double-move, extra-move, split]
game: [a1, _a2, b_1, _a_1, _b_1, c_1, _c_2, _d_1, _e_2, _b2, _c2, b2, _a3, a3, _f_1, b1, _a1, a2]
