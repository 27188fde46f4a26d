format: 1
id: bcx8vtn4gm35
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . B . . .
  . . . . . . . G G . .
  . . . B . . . G . . .
  . . B . B . B . . . .
  . . . B G G G B G . .
  . . . . G . B . . . .
  . . G B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7-d6, i7-f6, h3-d8]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, split, stranding]
game: [a1, _a2, b2, _b2, _c2, b_1, _b1, _b3, _c4, c_2, b_3, c2, _c_1, a2, a3, _d4, _d1, b_2]
