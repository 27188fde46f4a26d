format: 1
id: wmkmww732zbf
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . . . . . . . .
  . . . B B . . . . . .
  . . . . G B . . . . .
  . . . G . . G G . . .
  . . . B B G G . B . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [f6, e6, i9]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a1, b_1, a_2, c_1, d1, c2, _a_3, _a_2, _b1, _b_1, _b_3, b1, _c_4]
