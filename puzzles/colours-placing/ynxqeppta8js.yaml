format: 1
id: ynxqeppta8js
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B G . . .
  . . . . . G . . . .
  . . . . G . G B . .
  . . . B G . . . . .
  . . B G B G B . . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g4, f5, g2, g1, f4-g6]
difficulty: 3
themes: [double-threat, last-tile, open-four, two-threes]
game: [a1, _a2, b_1, a3, c1, d1, b3, b_2, _a3, c4, a2, _b3, c_2, c3]
