format: 1
id: nbxre95ayf47
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B B . . . . .
  . . G . G . . . . .
  . . B G . G G . . .
  . . . . . . . B . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [f3, g2, f4, f6, d4, g4, b4]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, _a1, a3, _b_1, _b_2, _c1, _d1, _d_1, _c_2]
