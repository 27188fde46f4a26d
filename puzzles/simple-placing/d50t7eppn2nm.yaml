format: 1
id: d50t7eppn2nm
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G B B B . . .
  . . . . . . . B . .
  . . . . G G B . . .
  . . G G G B . . . .
  . . . G G B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [i3, h3, j2]
difficulty: 2
themes: [counter-threat, double-threat, fork]
game: [a1, b1, _a2, c_1, _b3, b_2, _c2, a_2, _a3, _a_2, _b_2, a3, _a1, a2, _b2]
