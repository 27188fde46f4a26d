format: 1
id: gq3rs9mj0cbx
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G G . .
  . . . G . . B G . .
  . . G G B . B G . .
  . . . G B B . B . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g6, g8, i6]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, b2, a_1, c2, _a1, d1, a2, d_1, e_2, b1, d_2, e2, e_1, d3, e1]
