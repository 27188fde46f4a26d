format: 1
id: bj0tpzs0gzy2
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . G G B . .
  . . . B . B . .
  . . B . . . . .
  . . B G . . . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [e5, g5, d6, g3, b8]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b2, b_1, c_2, d_2, a3, a2, c_3, d_1, b_2]
