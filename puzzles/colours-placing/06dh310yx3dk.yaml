format: 1
id: 06dh310yx3dk
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . G . B . .
  . . G . . G B . . .
  . . . B G . . . . .
  . . B . . G . . . .
  . . . . B B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [c3, d4, e3, b3, g3]
difficulty: 3
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a1, b_1, c_1, b2, d_2, b_2, b3, _b_1, _b2, _a_2, a3]
