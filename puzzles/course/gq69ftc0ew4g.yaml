format: 1
id: gq69ftc0ew4g
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . . . B . B . .
  . . B B . . . G . . .
  . . G G B . G . . . .
  . . B G . G . . . . .
  . . B G . G . . . . .
  . . B . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e8-d8, c3-e7, f7-d9]
difficulty: 2
themes: [double-threat, fork]
game: [a1, b1, c2, _a2, d1, _a3, e_1, f_2, c3, a_1, b4, _a_1, _a1, _a4, a3, d_2, a2, _a_2]
