format: 1
id: brzrhjfbg144
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . . . . .
  . . . G . . . . .
  . . G . B B . . .
  . . . B B . . . .
  . . . G . . B . .
  . . . . G G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [g5, h5, g6, g4, f6, h6, c6]
difficulty: 5
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, b2, b_2, c2, a_1, a_3, d1, _a_4, c_2, _a_2]
