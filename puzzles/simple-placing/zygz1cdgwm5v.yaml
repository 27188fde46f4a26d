format: 1
id: zygz1cdgwm5v
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B B G . .
  . . . B . . B . .
  . . G B G . . . .
  . . . . G G . . .
  . . . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [d6, g6, f4, c7, h2]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b1, a_1, c2, c3, _a1, b_2, b2, c_2, d_2, d_1]
