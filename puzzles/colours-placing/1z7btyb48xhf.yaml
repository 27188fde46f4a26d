format: 1
id: 1z7btyb48xhf
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . G B . . . .
  . . . B . . . .
  . . B . G G . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [d7, d6, b7, g6, h6, e4, c7, a7, f7]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, _a2, _a_1, a_1, c2, b3, b_2]
