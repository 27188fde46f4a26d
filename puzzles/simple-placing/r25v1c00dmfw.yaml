format: 1
id: r25v1c00dmfw
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B B . . . . .
  . . G G B B G . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [e3, f3, d2, c1, e1, f_1, e2, e5, e_1]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, _a_1, c1, _b_1, _b1, b1, _a1]
