format: 1
id: e43gvy1sws62
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . . . B . .
  . . G B G B . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [d4, e4, e6, f7, d7, e2, e1, g4, d6, d3, d8]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, b1, c_1, b_2, c1, _a1]
