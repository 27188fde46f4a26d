format: 1
id: pbgmmps65xe4
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . . . . .
  . . . B . . . . .
  . . . . B . . . .
  . . . . G . . . .
  . . B G G B B . .
  . . . . . B G . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [f4, f6, d6, b8, g3]
difficulty: 3
themes: [broken-three, double-threat, open-four, open-three]
game: [a1, a2, _a_1, _a3, _b3, _b_2, b3, c4, c3, a3, b4, b5]
