format: 1
id: x4mznn1qcrh6
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B G . .
  . . . B G G . . . .
  . . . B G B . . . .
  . . B . G B G . . .
  . . . G B . . . . .
  . . . G G . . . . .
  . . B . . B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h3-d9, c9-f7, e8-d10, f9-d11, g6-d6]
difficulty: 3
themes: [counter-threat, double-threat, open-four, split, stranding, two-threes]
game: [a1, _a2, b1, c_1, a3, b2, a2, a4, _a5, _b3, d_1, _b6, a5, _a1, _a4, b3, c3, b6]
