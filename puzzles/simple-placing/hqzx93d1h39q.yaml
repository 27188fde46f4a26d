format: 1
id: hqzx93d1h39q
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B G . . . . .
  . . . G G B . . . .
  . . B . B . . . . .
  . . . G . B G . . .
  . . . B . . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f5, f7, d5, b5, g5]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, a2, b3, a4, a5, b1, c2, b2, c4, d4, _a3, e5]
