format: 1
id: 2hhdp0hymq1k
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . G . . . . .
  . . . B G . . .
  . . . . . B . .
  . . . B G G . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d6, d8, c6, f9, e6, g6, b6]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, b3, _a1, _b_1, a4, _a_2, _a3, a3]
