format: 1
id: nzx0460fpe1r
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G B B B . .
  . . . B G G . . .
  . . G G G B . . .
  . . G . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [h3, i3, g4, i2, d7]
difficulty: 2
themes: [double-threat, forcing]
game: [a1, a_1, _a2, b_2, c_1, b2, b_1, c1, b1, d_2, _a1, c_2, a_2]
