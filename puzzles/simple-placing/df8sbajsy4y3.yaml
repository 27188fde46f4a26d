format: 1
id: df8sbajsy4y3
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . B G . G . . .
  . . . . G B G . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [f6, g7, g4, h4, g3, d6, g2, g1, g6]
difficulty: 2
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, b1, _a_1, _b_1, c1, a2, b_1, a_2]
