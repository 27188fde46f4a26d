format: 1
id: jsm61rcakg8b
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . G G . . . . . . . .
  . . B G . . . . . . . .
  . . . . B B B G . . . .
  . . B . B B G G . . . .
  . . B G . . . . . . . .
  . . . . . . G B . G . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h8-c5, j8-d5, e6-c8]
difficulty: 2
themes: [broken-three, comeback, counter-threat, double-threat, fork, split]
game: [a1, _a_1, b1, _b1, _c2, _b_1, c2, b3, a3, _a1, _c_2, _d1, d3, _d2, _d_3, a_1, b_1, _d_2, c2-_c_3]
