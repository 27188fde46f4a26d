format: 1
id: 11xe3ne2kavn
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B . . . .
  . . . . B . . . . .
  . . . . . B B G . .
  . . . B G G . G . .
  . . . . G G . . . .
  . . B B . . . . . .
  . . . G . . . . . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g6, e8, i6]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a_1, _a_2, a_3, _a_4, b_4, c_5, d_5, b_5, d_4, a_6, b_3, b_7, a_4, _b_2]
