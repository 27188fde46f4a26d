format: 1
id: zs4mpkg1f326
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . . G B . . .
  . . . B . . . .
  . . G G B G . .
  . . B . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f7, g8, e7, e5, d7, g7, b7]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, b_2, c1, d1, a2, b_3, c_2, b1]
