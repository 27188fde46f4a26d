format: 1
id: z0q3q7qbeh8y
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . G . .
  . . . . B G . . .
  . . . G . . B . .
  . . B . . G . . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [e3, d3, e5, d6, d4, c3, c5, f2, b5, a5, f6-f5]
difficulty: 5
themes: [double-threat, last-tile, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b_1, c_1, d1, c2, b3, d_2, _a2]
