format: 1
id: zv58058qj5n2
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B . B . . . . .
  . . G . B . . . . .
  . . . B G B . G . .
  . . . . B . G . . .
  . . . G . . B G . .
  . . . G B . . G . .
  . . . . G B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f5-f3, h8-c6, g7-d3, h7-g3, f9-b3]
difficulty: 3
themes: [broken-three, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a_1, b2, a3, b4, b5, c1, d2, _a_2, e3, b_1, a4, c5, e4, d3, b1, b_2, e1]
