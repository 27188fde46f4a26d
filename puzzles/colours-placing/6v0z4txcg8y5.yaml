format: 1
id: 6v0z4txcg8y5
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . . . B B . .
  . . . G . . . .
  . . G . . G . .
  . . . B B G . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [e6, e5, g4, h4, f5, h3, c8]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, b_1, c2, d2, c_2, d1, d_2, b_3]
