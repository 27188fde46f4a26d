format: 1
id: g6jh5n7p624p
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . G . . . .
  . . G . . B . . . . .
  . . G B . G G . G . .
  . . . . B B B G . . .
  . . . B B G . B . . .
  . . . G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [f4-d6, g3-c6, e6-d4]
difficulty: 2
themes: [broken-three, double-threat, fork, gap, right-tile, split, stranding]
game: [a1, _a_1, _a_2, a_3, _b1, b1, _c_1, c_1, _b2, _c3, b2, _d_2, _a1, a_1, _c_3, _a2, _c2, _d_1]
