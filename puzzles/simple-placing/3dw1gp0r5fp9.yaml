format: 1
id: 3dw1gp0r5fp9
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B B . B . . .
  . . . . G . G . .
  . . B . G G . . .
  . . B . . G . . .
  . . . G G . . . .
  . . B . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, h3, e3]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, b_1, b2, _a_1, b3, _b_1, a4, a5, _a4, _b3, c1, _b5, a2, _b2]
