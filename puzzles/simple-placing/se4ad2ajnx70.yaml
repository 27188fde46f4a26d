format: 1
id: se4ad2ajnx70
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . . . . G B . . .
  . . . B B . . B . .
  . . . G B . B . . .
  . . G . G . G G . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g5, f5, g2]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, a2, b_1, _a3, a_2, _b2, a_3, _c1, _b_1, _d2, _c_1, _a_2, _b1, b2]
