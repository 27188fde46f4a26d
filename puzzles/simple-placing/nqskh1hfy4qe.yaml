format: 1
id: nqskh1hfy4qe
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . B G . . . .
  . . G . G . . .
  . . G . B B . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [f5, c8, f7, c7, c9, f8, d5, g8, b3]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, _a_1, _b_1, _b1, b2, _b2, _a3, _a_2]
