format: 1
id: 4xe9ttke95rr
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . B G . .
  . . . G . B . . . . .
  . . B B . . B . . . .
  . . . B G B . B . . .
  . . G . G B G . G . .
  . . . . . G . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h3-f5, i3-e5, h6-f3]
difficulty: 2
themes: [broken-three, comeback, double-threat, fork, split]
game: [a1, _a_1, _b1, _b_2, _b_3, _a_4, a_4, _c1, _d1, _e_1, _f1, _e_2, _a2, _f_2, _c2, _c_1, _d_1, _c_3, _b_3-_e_3]
