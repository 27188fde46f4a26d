format: 1
id: 38pgz5n2dsxy
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . . . B . . .
  . . . G . . . .
  . . B B . G . .
  . . . B G G . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f5, f8, g5, d8, e5, h5, c5]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, b2, c2, c_2, d1, d_3, d2, b1]
