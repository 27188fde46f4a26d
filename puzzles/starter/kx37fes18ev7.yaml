format: 1
id: kx37fes18ev7
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . . B . . . .
  . . G G G B G . . .
  . . . B B . B G . .
  . . . . . B . . . .
  . . . . . G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f5, c5, f2]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a2, _a3, _b2, a4, b2, b5, c3, a2, _c2, _b3, a5, b3, _c1]
