format: 1
id: h1h8d526ztqh
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . . . . .
  . . G B G . . .
  . . . B B G . .
  . . . . B B . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [c2, g7, h8, c5, d3, b1, g6]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, two-threes]
game: [a1, _a_1, b2, _a_2, c2, b_1, b1, c1, a_1]
