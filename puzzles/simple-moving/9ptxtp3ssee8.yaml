format: 1
id: 9ptxtp3ssee8
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . B . . .
  . . . . . B G . B . .
  . . . . . G B . . . .
  . . G G . . G . . . .
  . . . B B G B . . . .
  . . . G B G G B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [g4-f6, h3-e6, c6-f9]
difficulty: 2
themes: [broken-three, double-move, double-threat, fork, right-tile, split, stranding]
game: [a1, _a1, b_1, b1, _b2, b_2, b_3, c_4, _b_1, d_3, _c_1, _a2, a2, c2, a_2, a_3, b2, _b1]
