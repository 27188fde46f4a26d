format: 1
id: gnyvzmv0hpt9
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . . . . .
  . . . . G G . . .
  . . . B . . . . .
  . . G . . B G . .
  . . . G B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [d4, d2, e5, c3, g5, h4, f5, c5, h5]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b1, _a_1, a_2, b_3, c_1, c_3, a_4, d_1]
