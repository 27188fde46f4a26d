format: 1
id: 10ckmck5ch87
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . B B . . . .
  . . . G . . . .
  . . G B . G . .
  . . . . G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [e4, f3, d7, b7, e5, e8, g5, d8, f5, c5, f6-h5]
difficulty: 5
themes: [broken-three, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, a_1, _a2, a2, b3, _a_1, c2, b_2]
