format: 1
id: dhp2a08etbwd
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G G G . . .
  . . . G B . G . .
  . . . B G . . . .
  . . B G . B . . .
  . . . B B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [b7, a8, c7, f7, a7]
difficulty: 3
themes: [double-threat, forcing]
game: [a1, _a1, b_1, b_2, c_3, c1, b_3, a_1, d_2, a2, a_2, b2, a_3]
