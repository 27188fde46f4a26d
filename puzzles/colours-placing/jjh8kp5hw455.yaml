format: 1
id: jjh8kp5hw455
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G G . . . . .
  . . . G B . . . . .
  . . B G B . . . . .
  . . . B . G B B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [f4, d2, f3, c3, f5, f2, f7]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a1, _b_1, _c_2, b1, _c_3, _b_2, _b_3, _d_1, _c_1, _c1]
