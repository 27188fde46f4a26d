format: 1
id: akjcmwx4s6n5
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . B G . B . .
  . . B G G . . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d6, d7, f6, c3, e6, b6, g6]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a1, b_2, _a_1, _b_1, _b2, _b1]
