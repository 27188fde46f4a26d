format: 1
id: 7j6x4jn5kcqt
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . . G G . . .
  . . . . G G . .
  . . . . B B . .
  . . . B . . . .
  . . B . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [d5, c5, d3, b9, a10, g6, d2, d1, d6]
difficulty: 4
themes: [counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a2, a_2, b1, _a_2, b_3, a_1, _b3]
