format: 1
id: r0qfyt2ffsxf
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . . G . . . .
  . . . . B . . .
  . . B G . G . .
  . . . B G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [e4, e6, d5, f3, b5, g6, h6, a4, c5, f5, h6-a5]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, b1, _a_1, c_1, b_2, a_3, b_4, a_1]
