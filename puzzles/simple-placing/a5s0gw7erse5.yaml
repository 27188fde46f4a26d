format: 1
id: a5s0gw7erse5
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B B . .
  . . . G . G . . .
  . . B B G . . . .
  . . G . . . . . .
  . . G B . . . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d6, b8, f6, c3, e6, b6, g6]
difficulty: 2
themes: [broken-three, double-threat, open-four, tempo, two-threes]
game: [a1, _a2, a3, b1, a4, c_1, c_2, a_1, d_2, _a3, _a1]
