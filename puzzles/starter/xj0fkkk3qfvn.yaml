format: 1
id: xj0fkkk3qfvn
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G . . .
  . . B G B G . B . .
  . . G G . G B B . .
  . . B . . . B . . .
  . . G . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e5, d6, b5]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a1, _b1, b2, _c2, c1, a2, c2, b_1, b3, _b2, _c3, _c4, _c1]
