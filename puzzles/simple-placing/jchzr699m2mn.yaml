format: 1
id: jchzr699m2mn
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . . . G B G . .
  . . . . G B G . .
  . . G G . . . . .
  . . B . B . B . .
  . . . . . B . . .
  . . . . . . B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [f7, f6, d7]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, _a_1, b2, a_2, b_3, c_3, c1, c_2, _b1, a_3, c3, _b_1, b_2, a_4]
