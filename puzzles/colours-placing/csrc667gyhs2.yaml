format: 1
id: csrc667gyhs2
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . B . .
  . . G G B . . .
  . . . . G . . .
  . . . . . B . .
  . . . G G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d3, e3, f5, g6, f4, f7, f2]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, b2, c3, b4, b1, a4, c_1, _a1]
