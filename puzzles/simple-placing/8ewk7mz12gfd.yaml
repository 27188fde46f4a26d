format: 1
id: 8ewk7mz12gfd
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . . G . . . .
  . . G . G . . .
  . . . B B . . .
  . . . . . G . .
  . . . B B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f6, g7, f5, f8, d5, g5, b5]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, b1, c2, b3, a_2, a_3, b_1, a3]
