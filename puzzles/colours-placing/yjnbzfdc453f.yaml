format: 1
id: yjnbzfdc453f
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . G . G . . . .
  . . . B G B . . .
  . . . . B G B . .
  . . . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [g7, g8, d7, g4, e7, h7, c7]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, a_1, b2, a_2, c1, b_3, _a_1, b1, b_1, _b_2]
