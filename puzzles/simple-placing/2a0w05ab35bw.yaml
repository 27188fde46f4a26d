format: 1
id: 2a0w05ab35bw
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . . . . B . .
  . . . B G . . .
  . . . B G . . .
  . . G . . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [e7, e4, d7, g7, b7]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b_1, a2, _a2, b3, _a1, _b3, b_2]
