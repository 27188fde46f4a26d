format: 1
id: 481xhc8pah7e
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . B . . . .
  . . . G . B . . .
  . . . G B . . . .
  . . . . . G B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [d3, e4, g5, d2, g3, h2, g4, g2, g7]
difficulty: 5
themes: [broken-three, double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, _a_1, b_1, b2, a_2, _b_2, c2, _a1]
