format: 1
id: 49hxg0q7f4fm
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . . . G . . .
  . . . B . G . B . . .
  . . . G G . G B B . .
  . . . . G B . . . . .
  . . . G . . G B . . .
  . . B B . . . . . . .
  . . . . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [g7-f5, h7-g4, h3-c5]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, split, stranding]
game: [a1, b1, c_1, d_2, _a_1, e_1, _a2, _a_2, _b_3, _b3, d_3, d_1, c2, d2, a_1, _a3, b_2, a4]
