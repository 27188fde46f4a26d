format: 1
id: 3gy3n26ba7f4
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G B . . . . .
  . . . B G . . . .
  . . . . G B . . .
  . . . . B . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [d5, d6, g4, h3, e2, c4, d1, d2, f3, h5, d5-c_1]
difficulty: 5
themes: [broken-three, double-threat, four-three, last-tile, open-four, open-three, run-of-threes]
game: [a1, _a1, _b_1, _c_2, _b_2, b2, _a2, _a_1]
