format: 1
id: 10f4513wta3z
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . . . . .
  . . . . G B B . .
  . . B G . G G . .
  . . B . G B B . .
  . . . B . . . . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [e5, e7, h5]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a2, b_1, _b1, a_2, c_2, _a_3, c1, c_1, b1, a3, b_2, _a_1, _b_1]
