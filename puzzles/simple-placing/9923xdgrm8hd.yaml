format: 1
id: 9923xdgrm8hd
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G B . . . .
  . . . B G B . . . .
  . . G . . G B . . .
  . . . G . B B . . .
  . . . . . . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g7, g4, e5, c3, h8]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b1, c1, _a2, d2, a3, d3, e4, c3, b_1, c_1, c2]
