format: 1
id: h0j89pt5yxjb
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . G . . . . .
  . . B . . B B . . .
  . . G B B . G G . .
  . . . B G . . . . .
  . . G . . B . . . .
  . . B B . . . . . .
  . . G G . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f7-d4, e3-e4, g4-d7]
difficulty: 2
themes: [double-threat, fork, gap]
game: [a1, _a_1, b_1, _a2, c_2, b_3, _a_2, _a_3, _a3, b1, d_2, e_1, a_1, _a4, a3, a4, c2, d_1]
