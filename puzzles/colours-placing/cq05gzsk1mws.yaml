format: 1
id: cq05gzsk1mws
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . . G G . .
  . . B . . G . . .
  . . G . B . B . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [e3, h3, f2, f5, d4, g1, b6]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, b_1, c_2, _a_2, d_3, _a_3, c_3, d_1]
