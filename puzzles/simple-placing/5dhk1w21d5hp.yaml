format: 1
id: 5dhk1w21d5hp
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G G . .
  . . G . B G . . .
  . . G B B B . . .
  . . . B . B . . .
  . . . G G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [g6, h7, e6, c6, h6]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a2, b1, _b3, _c2, _b4, _b5, _a3, a2, a3, _a5, a4, _c3]
