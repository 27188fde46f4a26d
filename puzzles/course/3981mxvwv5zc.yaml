format: 1
id: 3981mxvwv5zc
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . B . . .
  . . . . . . . . G . .
  . . . . . G G B . . .
  . . . . B . G . G . .
  . . . . . G . B . . .
  . . . . . B B . . . .
  . . G G B B . B G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e9-h6, c9-h8, h9-h4]
difficulty: 2
themes: [broken-three, double-threat, gap, right-tile, split, stranding]
game: [a1, _a_1, _a2, b_1, _b2, _b_2, _c3, _d3, a_2, b_3, a_4, _e3, a3, b3, _c_1, _a_2, _b3, _b1]
