format: 1
id: x0zvyavacgch
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B G G . G . . .
  . . . . . G B . B . .
  . . . . . . B . . . .
  . . . . . . B B . . .
  . . G G . . G B . . .
  . . B . B G G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d3-h5, e3-f7, e8-h8, c7-h9, c8-h4]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, forcing, four-three, open-four, right-tile, sacrifice, split, stranding]
game: [a1, _a_1, b2, _b_2, _c_2, a3, a_1, _a4, _b4, _c3, _d4, b_2, a2, _a_2, b3, _d3, c_1, a4]
