format: 1
id: h7620s6w1e8t
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . . G . .
  . . . . G G G . . .
  . . . . B B B G . .
  . . . B . . . . . .
  . . G B . . . . . .
  . . . G . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d5, d4, c5]
difficulty: 2
themes: [counter-threat, double-threat, fork]
game: [a1, b_1, b2, c_2, c_3, d_2, e_3, b1, f_2, b_4, f_4, e_2, d_3]
