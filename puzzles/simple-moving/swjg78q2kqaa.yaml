format: 1
id: swjg78q2kqaa
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B G . . .
  . . B G G . . B . . .
  . . G B G B . G B . .
  . . . . . G G . . . .
  . . . . B . B . . . .
  . . . . B G . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g6-e3, h4-f2, h5-e2, i5-e1, h3-e6]
difficulty: 3
themes: [double-move, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a2, _a_1, _a3, b1, _b_1, c_1, c_2, _c_1, b_3, c_3, b2, a3, d_1, _b_2, a_1, _a_2, _c_2]
