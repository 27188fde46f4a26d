format: 1
id: nvja0fdxj98f
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . B B . . . G . .
  . . B B G G G . . .
  . . B G B B B . . .
  . . . G . . G G . .
  . . . . . . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d7-h5, c4-h6, d6-i5]
difficulty: 2
themes: [counter-threat, double-threat, fork, sacrifice]
game: [a1, _a_1, b2, _b_1, _c_1, _d_1, a_2, _d_2, b_3, a_4, _c1, _c_3, _a_2, _d_3, b1, _c_2, _b_2, a_1]
