format: 1
id: th7zqtfp34yv
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . G . . . . .
  . . . G B G . .
  . . . . G . . .
  . . . . B B . .
  . . . . . B . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [d6, c5, c7, b3, a2, f4, d7, g7, b7]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a_1, _a_1, a2, _b_2, b3, _a_3, b2, b_1]
