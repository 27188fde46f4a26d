format: 1
id: 8wy5a8m7b0ac
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G B . . .
  . . . . . G . .
  . . . B B . . .
  . . . B . . . .
  . . G . . . . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [c6, e4, b6, e6, c5, f5, d4, f2, a7]
difficulty: 5
themes: [broken-three, double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b2, a3, _a1, _a4, _b5, _a3, _b6]
