format: 1
id: 9ctrhs1nnwy8
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . G G . B . .
  . . B B . . . . .
  . . . . G . . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [f6, g7, g6, d6, f5, d8, d9, d3, f4, f7, g6-f2]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, last-tile, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b2, _a2, _b3, _a4, _b5, _b2, _c3]
