format: 1
id: 9zy3zq2f7bey
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G B B . B . B . .
  . . G . . B B . . . .
  . . B . . B . . . . .
  . . . . B . . . . . .
  . . . G G . . . . . .
  . . G G G . . . . . .
  . . G G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i3-h3, d9-f3, g3-i2]
difficulty: 2
themes: [comeback, double-threat, fork, split]
game: [a1, b_1, _a2, c_2, b1, d_3, e_4, c_3, b2, b_4, a2, a_4, _a_3, d_4, _a_4, f_4, a3, _a_2, e_4-_a3]
