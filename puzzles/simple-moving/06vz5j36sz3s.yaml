format: 1
id: 06vz5j36sz3s
variant: simple
to_move: green
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . G . .
  . . . . . . . B B G . .
  . . . . . . B . . . . .
  . . B . . G . G B . . .
  . . . G . . . . G G . .
  . . . . . . G . . G . .
  . . . B B B . . . B . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 3
unique: line
solution: [d7-g7, c6-f8, j8-h7, j9-f7, f6-k7]
difficulty: 2
themes: [broken-three, comeback, double-move, double-threat, open-four, split, stranding, two-threes]
game: [a1, b_1, _a2, c_2, c1, d_2, e_2, d1, e_3, _a3, e2, _a4, _b2, _c1, d2, _b4, e3, a4, _a2-b3, _a3-e4]
