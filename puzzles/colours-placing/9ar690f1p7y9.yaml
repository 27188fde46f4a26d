format: 1
id: 9ar690f1p7y9
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . B . .
  . . . . . . G G . .
  . . B G G B . . . .
  . . . B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [e4, f4, f3, g2, e2, d1, e3, e6, e1]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b1, _a1, _b1, c_1, d_2, d_1, _a2]
