format: 1
id: zb509bt0ktr0
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . G . .
  . . . . . . . G . . .
  . . . . . . B G . . .
  . . . . B B . . B . .
  . . . . B B B G G . .
  . . G G . G . . . . .
  . . . B . G B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e7-g6, c8-g8, d9-h6]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, b_1, _a2, c_2, a3, b3, _a3, c3, _b3, _a4, a5, _c4, _c5, _d4, _b2, b1, c2, _a5]
