format: 1
id: 2tvah6m73er8
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . G G . B . .
  . . . B G B B . .
  . . B . G . . . .
  . . B G . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [g7, f6, e7, e8, h7]
difficulty: 3
themes: [broken-three, double-threat, fork]
game: [a1, b2, a2, c1, d_1, c_1, e_1, c_2, c_3, d2, e_2, b_2, b_1]
