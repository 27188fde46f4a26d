format: 1
id: gjc56cazd4dg
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . G . . .
  . . . B G . . .
  . . B G . G . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [f6, e5, c6, g5, h5, e2, e1, d6, c4, c7, h5-c2]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, _a_1, _a_2, b_1, _b_3, a_3, _b_1, a_2]
