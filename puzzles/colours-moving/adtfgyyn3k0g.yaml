format: 1
id: adtfgyyn3k0g
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . B . B G . .
  . . G . . B . . . . .
  . . . G G G B . . . .
  . . . . G . G . . . .
  . . G B . B B . . . .
  . . B B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i3-c5, h3-b5, g6-c6]
difficulty: 2
themes: [comeback, double-threat, fork, gap, split]
game: [a1, b_1, _a2, b_2, c1, a_2, c_3, _a_3, d_2, _a_4, d_4, c_2, c_4, d_1, d1, _a1, e_4, f_4, d_4-a2]
