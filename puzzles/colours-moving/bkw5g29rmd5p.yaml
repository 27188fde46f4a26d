format: 1
id: bkw5g29rmd5p
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . . . . G . .
  . . . B . B . B . .
  . . . . G . B . . .
  . . G . G . B . . .
  . . . B . G B B . .
  . . . B . . G G . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d7-g4, c6-e4, d8-g3]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, sacrifice, split, stranding]
game: [a1, _a2, a_1, a3, _a_2, _b_1, b_2, b3, _c_2, _b1, _c2, b_3, _c3, _d1, b2, _a4, a2, _d_3]
