format: 1
id: fxyxxcywh2a5
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . G . . . .
  . . . . . G B . . . .
  . . . G B G . B . . .
  . . . G B . . . B . .
  . . B . G . G . . . .
  . . . B G B . . . . .
  . . . G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [f4-f7, e3-d7, f5-c10, i6-b11, g3-g6]
difficulty: 3
themes: [double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a_1, b_1, _a2, _b3, _c4, _b2, _b5, _a5, a5, b4, b1, a2, c2, _b6, d3, _a4, _a3]
