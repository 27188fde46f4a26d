format: 1
id: w2946sa3hw4r
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . B . . .
  . . . B . . . .
  . . . G . . . .
  . . G G . . . .
  . . . . B G . .
  . . . B . . . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [b6, c7, c5, a7, f2]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a_1, _a2, _a_2, _a_3, _b_4, a3, b1, a_4, _b_1]
