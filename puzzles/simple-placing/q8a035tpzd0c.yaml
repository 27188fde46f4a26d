format: 1
id: q8a035tpzd0c
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . . . . .
  . . G . G . B . .
  . . . G B B B . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [e6, f7, c6, h5, i5, b7, d6, b6, g6]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, b1, _b_1, _a_2, b2, c_1, a_1, c1]
