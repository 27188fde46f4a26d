format: 1
id: 1kk1pm6ztawy
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B G . . .
  . . B . . G . . . . .
  . . . G B . B G . . .
  . . B B G . . G B . .
  . . . G B . . . . . .
  . . . B . G . . G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [i8-g4, e7-f5, f8-h4, d8-h7, g4-h2]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, open-four, split]
game: [a1, b_1, c_1, d_2, e_1, f1, g1, b2, h_1, g_2, f2, f_3, c2, d3, b3, c1, a_2, g3, h_1-b1, g_2-f_1, f2-e_3]
