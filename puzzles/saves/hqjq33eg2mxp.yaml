format: 2
id: hqjq33eg2mxp
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B G G G . . .
  . . B . . . B . .
  . . . B G B . . .
  . . . G B . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [h3]
difficulty: 2
themes: [block, block-and-attack, right-block, tempting-defence]
game: [a1, _a_1, _a2, _b_1, _b3, _c_1, _d1, _b2, _d_1, _c3, _c2]
