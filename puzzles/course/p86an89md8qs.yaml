format: 1
id: p86an89md8qs
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . . . . . .
  . . G . B . . . . .
  . . . G B . . . . .
  . . G B . B . B . .
  . . . . . B G G . .
  . . . . B . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, e7, g6]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, b2, _a_1, b3, _b1, _c1, _a_2, _b_1, c1, _c_2, a2, c2, _a3, _b_3]
