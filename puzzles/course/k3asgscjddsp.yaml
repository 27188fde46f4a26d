format: 1
id: k3asgscjddsp
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G G . . . . . .
  . . G . . G . . B . .
  . . G G B . B . . . .
  . . G B B B B . . . .
  . . B B . . . G G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 1
unique: strict
solution: [i4-h6]
difficulty: 2
themes: [comeback, five, split]
game: [a1, _a_1, b1, _b_1, a_2, _c_2, _b_3, _d_1, _e_2, _d1, _d_2, _a_2, _e_3, b_3, _d_4, _e1, _e_1, _c_1, a_2-_c_4]
