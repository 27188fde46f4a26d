format: 1
id: knrmnkjn259z
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . . B . . . .
  . . G B . B . . .
  . . G . . . G . .
  . . . G . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [e6, e5, c4, f7, d3, b3, d4, f4, d2, d1, e6-d6]
difficulty: 5
themes: [double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, _a2, b_1, a3, b_2, _a1, c1, d2]
