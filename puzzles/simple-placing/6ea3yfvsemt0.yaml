format: 1
id: 6ea3yfvsemt0
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . . . . .
  . . B . G . . . .
  . . B G B . . . .
  . . . . . B G . .
  . . . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [f3, c6, d3, c7, c8, f5, e3, g3, b3]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b1, _a_1, _b_1, _c_2, _c_3, _c_1, _a_2, a2]
