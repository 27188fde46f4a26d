format: 1
id: ea638w0hf8sb
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G G . . .
  . . . . G . G G B . .
  . . . B . G . B . . .
  . . . . B . . B . . .
  . . . . . . G . B . .
  . . . B B . . B G . .
  . . G . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [c9-g6, e8-g5, h3-h7]
difficulty: 2
themes: [comeback, double-threat, fork, gap, split]
game: [a1, a2, b_1, _a3, a_2, b_3, c_4, d_3, e_2, e_3, e_1, d1, e2, f2, f_3, d_4, b2, e_4, c_4-f1, a2-c_2, a1-a2]
