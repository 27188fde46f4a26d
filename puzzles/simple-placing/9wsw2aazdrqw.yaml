format: 1
id: 9wsw2aazdrqw
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G G . .
  . . . . G . . .
  . . B G G . . .
  . . B G B B . .
  . . . B B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [g3, h3, f4, h2, c7]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a2, b1, _a1, b_1, c2, b_2, a3, c_2, b2, a2, b3]
