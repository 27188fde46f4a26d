format: 1
id: fg04tz2fq513
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . . . B . . .
  . . G . B B . .
  . . G G . B . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [d4, d5, b6, g5, h5, e3, a6, _a6, e6]
difficulty: 5
themes: [counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a_1, b_2, a_3, c_1, _a1, c1]
