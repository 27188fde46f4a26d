format: 1
id: g15kj1q6zj2t
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B G B . .
  . . . . . B B G . . .
  . . . . . G G G B . .
  . . . . G . . B . . .
  . . . G . . . B B . .
  . . B . . . G . . . .
  . . . G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: strict
solution: [d7-d5, c8-e5, d9-f7, i7-h9, f5-c4]
difficulty: 3
themes: [broken-three, double-threat, forcing, four-three, open-four, right-tile, split, stranding]
game: [a1, b_1, _a2, b_2, _b3, _c4, c1, c2, _b5, d3, c_1, a_1, c_2, d_2, b1, c3, b4, d1]
