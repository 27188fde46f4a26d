format: 1
id: a819dsmgjwzf
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . G . .
  . . . . . . G . .
  . . G B . B . . .
  . . G B B G . . .
  . . B . . . . . .
  . . B . G G . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [d7, d8, b9]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, b_1, _a_1, c_1, _a_2, _a_3, a_3, _a_4, b_3, c_3, c_4, d_5, a_4, d_6]
