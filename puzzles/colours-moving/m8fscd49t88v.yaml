format: 1
id: m8fscd49t88v
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B G B . .
  . . G G G . B G . .
  . . . B B . B G . .
  . . G . . . . G . .
  . . . B . . B B . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g7-f5, f8-e6, h7-c5]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, sacrifice, split, stranding]
game: [a1, b_1, c_2, _a2, d_1, a_1, d1, e2, b1, e_1, e3, _a_1, e_2, d_2, a3, e1, d3, c4]
