format: 1
id: v77e889maq9a
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . G B . G . .
  . . G B . . . .
  . . . B . . . .
  . . . G . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [e6, c6, c3, d3, e5, c7, c8, b2, e4, e7, d4-e2]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, last-tile, open-four, quiet-key, two-threes]
game: [a1, _a1, b_1, c1, a2, _a2, a3, a4]
