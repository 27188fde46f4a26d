format: 1
id: 4yrke129ek8t
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B G . . . .
  . . . . B G B . B . .
  . . . G . G G B . . .
  . . B G G . . . . . .
  . . B . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e5, c5, h2]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a1, b1, _a2, c_1, d_2, c_2, e_1, d_3, c_3, a_1, f_2, d_1, b_2]
