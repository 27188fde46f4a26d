format: 1
id: zjh4g5s2hrzq
variant: simple
to_move: green
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . B . . . G . . . . .
  . . . G G B . B . . . .
  . . . G . G . G . . . .
  . . . . B . G G . . . .
  . . . . B . G B . . . .
  . . . . . . . B . . . .
  . . . . . . . . B . . .
  . . . . . . . . . B . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4-g5, c3-g4, h6-e5]
difficulty: 2
themes: [broken-three, double-move, double-threat, fork, gap, split, stranding]
game: [a1, a_1, b2, c3, _a_1, c4, _b_1, _c_2, b3, d5, c1, e6, c2, _a2, b_2, _a3, _b1, c_1]
