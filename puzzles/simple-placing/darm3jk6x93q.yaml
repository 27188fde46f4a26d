format: 1
id: darm3jk6x93q
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B B . . . .
  . . . . G . . . .
  . . B G B G . . .
  . . B B G . G . .
  . . . B . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [g8, g9, f7, c4, h9]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b1, _a2, c2, _a3, a_1, a_2, c3, _a_2, _a1, _b1, a2, _b2]
