format: 1
id: yz0j5drpyxnn
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . G . .
  . . . . . . B . . .
  . . B . . G . . . .
  . . B B G B B G . .
  . . . . . . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [h5, h4, i5, f8, g5, j5, e5]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, b1, a_1, b_2, c1, _b1, c_3, _c1, b2, _c_1]
