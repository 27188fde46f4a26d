format: 1
id: kvn1049gsqca
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . B . . .
  . . . B . . . G . . .
  . . B . . . . G . . .
  . . . B . B G G G . .
  . . . B G . . G G . .
  . . . G B B . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [g6-f7, h3-g7, d8-h3]
difficulty: 3
themes: [counter-threat, decoy, right-tile, sacrifice, split, stranding]
game: [a1, _a1, _b2, _c1, b_1, _d_1, b_2, b_3, b1, _c_2, c2, _b3, b2, b3, c1, _c2, _c3, _a3]
