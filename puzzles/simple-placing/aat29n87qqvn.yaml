format: 1
id: aat29n87qqvn
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . B . . .
  . . . B . . B B . .
  . . G . G B . G . .
  . . . . . G . G . .
  . . . . . . . B . .
  . . . . . . G G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e4, g6, f4]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, a2, b_1, c1, b_2, c2, c3, _a1, _b_1, c4, _b_2, b4, c_1, _c1]
