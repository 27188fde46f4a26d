format: 1
id: z1tv3t3k1y4y
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . G . B . . .
  . . . G G B . .
  . . . . B . . .
  . . . . G B . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f4, f6, g4, h3, h4, i4, d4]
difficulty: 4
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, b3, b4, b5, c5, _a2, c3, a3]
