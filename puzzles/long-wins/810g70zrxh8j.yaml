format: 1
id: 810g70zrxh8j
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B G G . B . . .
  . . . G B . G G . . .
  . . . . B G . . B . .
  . . G B . . B . . . .
  . . . . . . B . . . .
  . . . . . B G . . . .
  . . . . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 4
unique: line
solution: [d3-h6, f3-j4, i5-e7, j4-d9, f8-e6, d9-f6, h3-e8]
difficulty: 5
themes: [broken-three, double-move, double-threat, fork, right-tile, split, stranding, tempo]
game: [a1, b1, _a2, c_1, c2, b_2, c3, a_2, b4, a5, _a_2, d_1, e1, c4, a_1, _b2, d_2, _a_1]
