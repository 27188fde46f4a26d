format: 1
id: x85apvz3awdy
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . G . . . .
  . . . B G . G . . .
  . . B . . . . B . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [g2, h1, g3, g1, e3, h3, c3]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, b_1, _b2, c1, _b3, _a_1, d2]
