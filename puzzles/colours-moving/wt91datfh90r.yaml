format: 1
id: wt91datfh90r
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . G B . . . . .
  . . . . . . B . . . .
  . . . . . B G G G . .
  . . . B . . B B . . .
  . . G G B B B . . . .
  . . G . . . . G G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [g7-f6, h8-e6, g4-f4]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, _a1, b1, _b2, c1, d2, c_1, d_2, c_3, _b1, b_4, a_4, b_2, c_2, d_1, e_2, _a_1, e2]
