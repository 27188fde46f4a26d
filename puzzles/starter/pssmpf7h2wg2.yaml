format: 1
id: pssmpf7h2wg2
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G . . .
  . . . . . G . . . .
  . . . . . B G . . .
  . . . . G . B B . .
  . . . . B B . . . .
  . . . B G . . . . .
  . . B G . . . . . .
  . . G G . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [b10, a11, f6]
difficulty: 1
themes: [double-threat]
game: [a1, a_1, b1, b_2, c_2, c_3, c_4, d_5, d_6, e_4, e_7, d_3, e_5, f_4, b_1]
