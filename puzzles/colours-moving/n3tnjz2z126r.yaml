format: 1
id: n3tnjz2z126r
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . . . . . .
  . . . B . . . . . .
  . . B G B G . B . .
  . . . B G G . G . .
  . . . B B B G G . .
  . . . . . . . G . .
  . . . . . . . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [h8-g6, h9-e4, d3-i6]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, sacrifice, split, stranding]
game: [a1, a2, _a_1, a_1, b1, _a_2, c2, _a2, d3, d4, d1, d_1, b_1, _b_1, d2, _a1, _a_3, b2]
