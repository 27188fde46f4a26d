format: 1
id: t3v4xm41hnkk
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . B . .
  . . G . . G . . .
  . . B B G B . . .
  . . . G . B . . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [e7, c7, e4, e6, d4, g4, b4]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, b2, b_1, c_2, _a2, _a1, _b_1, b1, b3, _b1]
