format: 1
id: 1648c9742vjs
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . G B B . . .
  . . . B G G B . . .
  . . . . B B . . . .
  . . . . . . G . . .
  . . . . . . G . . .
  . . . . . . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h5, e2, g5, d5, i5]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a_1, a2, a_2, b3, _b_1, _b_2, a_3, _b_3, _c_2, _d_3, _a_3, _a_2]
