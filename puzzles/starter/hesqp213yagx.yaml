format: 1
id: hesqp213yagx
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B B G . . . .
  . . . B . B B G . . .
  . . G G B G . . G . .
  . . . . . G . . . . .
  . . . . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e4, e6, c4]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a2, b2, c2, d1, d_1, c_1, c3, b4, e1, b_1, f2, c1, a2]
