format: 1
id: anx3c981czds
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G B . . . . . .
  . . . B G B . B . . .
  . . . G . G . G B . .
  . . . . G G B . . . .
  . . . . G . . . . . .
  . . . G . B . . . . .
  . . B B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d8-e5, d9-e8, d3-g5]
difficulty: 2
themes: [broken-three, double-threat, fork, gap, split, stranding]
game: [a1, _a2, b_1, a2, c_2, d_2, e_3, f_3, b_2, e_4, a_3, a_4, b_4, c_4, a_5, b_5, c_3, c1]
