format: 1
id: h6v524a79p80
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B . . . .
  . . . . G . G G . .
  . . B . B . B . . .
  . . . G . B . . . .
  . . . . G B . . . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f5, d5, f4]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, a_1, _a2, b_1, _a3, _a4, _b1, _c2, _d1, _b_1, _a_2, _b3]
