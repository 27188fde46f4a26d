format: 1
id: mtc7q7bqjqh4
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . . G . .
  . . G B . G B . . .
  . . . . G B B . . .
  . . G . . G . B . .
  . . . B . B G . . .
  . . . . G B . . . .
  . . . . G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e5-e6, d3-e7, c4-d6, d4-b6, h3-g6]
difficulty: 4
themes: [broken-three, double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, b_1, _a_1, b_2, b2, a3, _a4, _b_2, _c_2, c1, _a3, _b2, _c1, a_1, c_3, _b_3, a_2, a2]
