format: 1
id: 3ycfypjg3ffw
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . . . . . .
  . . . . G . . . B . .
  . . G B . B B G . . .
  . . B . G G G . B . .
  . . B . . . G G . . .
  . . . . . . . . B . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e4-h6, d3-h8, h9-d6]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, split, stranding]
game: [a1, b_1, _a2, _b1, _c_1, _d_2, _c2, b2, a3, b4, _a3, _d1, _e1, _e2, a5, _e3, _b2, _a1]
