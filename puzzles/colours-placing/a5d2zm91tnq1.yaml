format: 1
id: a5d2zm91tnq1
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . B G . . . .
  . . . . B G . .
  . . G G B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [e3, e4, b3, c3, d5, a2, f7]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, _b_1, _a2, a2, _b2, _a_2, b1]
