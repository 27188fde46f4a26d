format: 1
id: 4a97rd504622
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B . . . .
  . . . . . . G . . . .
  . . . B G B . . . . .
  . . B . B G G B . . .
  . . . . B G . . . . .
  . . G G . . G G . . .
  . . . . B . . . B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d8-g7, e9-d4, c8-g5]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, b_1, _a1, b_2, c_1, c_3, d_4, d_5, d1, a_3, e1, _a_2, b_3, f2, c_2, b2, d_2, e_2]
