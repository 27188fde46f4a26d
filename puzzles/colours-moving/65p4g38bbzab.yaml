format: 1
id: 65p4g38bbzab
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . G . .
  . . . . . B . B G . .
  . . . . . G . G B . .
  . . . B . G B . G . .
  . . G . B . . B . . .
  . . . B . . G G . . .
  . . . . . . . . B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [e7-g3, c7-f2, d8-e5, g8-h2, i9-c7]
difficulty: 3
themes: [broken-three, decoy, double-threat, open-four, right-tile, split, stranding]
game: [a1, a2, _a3, _b2, _b1, _b3, a4, b3, _c4, b_1, _d5, a5, b6, b1, b2, _a5, _d3, _e4]
