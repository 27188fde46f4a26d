format: 1
id: fcgzbd09j0p6
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . . . . . .
  . . G . . . . . .
  . . . B . . . . .
  . . G . . . . . .
  . . . B . G . . .
  . . . . B . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [e5, d4, c5, f5, b4, a5, e7, d6, e6, e4, c5-e9]
difficulty: 5
themes: [broken-three, double-threat, last-tile, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, _a2, a3, _a_1, b4, c3, _a_2, d4]
