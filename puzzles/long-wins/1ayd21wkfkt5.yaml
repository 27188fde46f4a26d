format: 1
id: 1ayd21wkfkt5
variant: simple
to_move: blue
table: |
  . . . . . . .
  . . . . . . .
  . . . B . . .
  . . B G B . .
  . . . . G . .
  . . G G B . .
  . . . . . . .
  . . . . . . .
win_in: 6
unique: line
solution: [b3, d5, c3, e3, c2, d7, d8, b1, c1, c_1, b3-c5]
difficulty: 5
themes: [counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, a2, _a_1, _a3, a3, _b3, _b1, _a1]
