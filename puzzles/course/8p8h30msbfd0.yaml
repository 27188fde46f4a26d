format: 1
id: 8p8h30msbfd0
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . . . . . . .
  . . . B . . . . . . .
  . . . B G . . . . . .
  . . B B B G G . G . .
  . . . G B . B . B . .
  . . . . . G B . G . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4-f7, d3-c4, c6-h7]
difficulty: 2
themes: [broken-three, double-threat, fork, gap, split, stranding]
game: [a1, b2, a_1, c1, c_1, _a_2, _b_1, _b_3, _c_3, _c_1, _c_4, _c_5, _d_2, a_2, _b_2, c_2, _c_2, _a1]
