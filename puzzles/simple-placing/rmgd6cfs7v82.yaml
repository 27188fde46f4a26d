format: 1
id: rmgd6cfs7v82
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . B . . . .
  . . G . G . . . .
  . . . B . . B . .
  . . . G B B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [c5, c2, b4, e7, d4, f4, a4]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, b2, _a_1, c2, _a_2, d1, b_1, b_2]
