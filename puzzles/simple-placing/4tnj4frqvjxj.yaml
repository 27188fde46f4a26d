format: 1
id: 4tnj4frqvjxj
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . G B G . . .
  . . G . G B . .
  . . . . . B . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [e6, e3, d6, e7, c7, b8, c6, c8, c3]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, _b2, b2, _b1, _a_1, a2, b3]
