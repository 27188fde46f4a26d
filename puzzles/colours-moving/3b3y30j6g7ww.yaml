format: 1
id: 3b3y30j6g7ww
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . B . . . .
  . . G . G . G . . . .
  . . . B . . B G . . .
  . . G . B B G B . . .
  . . . . G . . G . . .
  . . . . . . B . B . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d5-j8, e4-i7, d3-h8, c6-f8, h6-k8]
difficulty: 3
themes: [broken-three, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a2, b2, b_1, c2, b3, d1, d_1, d_2, d2, e2, e3, f4, e5, a_2, e1, d4, _a_1]
