format: 1
id: pt34t7yn9wfa
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . B . . . . .
  . . . B . G . B . .
  . . G . G . G B . .
  . . . . . G B . . .
  . . . . . B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f6, d6, f4]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, _a_1, b2, b3, a_2, _b1, _c2, c1, _a2, a4, a3, c2]
