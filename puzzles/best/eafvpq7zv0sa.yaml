format: 1
id: eafvpq7zv0sa
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . . . . . .
  . . . G . . B . .
  . . . B G B . . .
  . . G . . G . . .
  . . B . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [e7, g7, e6, e8, d6, b6, g6]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, b1, _a_1, c_1, b2, _a1, b3, _b_2, _b2, _b3]
