format: 1
id: agfm8h9093hb
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B B . . . . .
  . . . B . G B . . . .
  . . B . . G G G B . .
  . . . . . . . G G . .
  . . . B G . G . . . .
  . . . . G B . . . . .
  . . . B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: strict
solution: [h6-e5, d9-d5, g7-e6, c5-e9, f5-e4]
difficulty: 3
themes: [broken-three, double-threat, forcing, four-three, open-four, right-tile, sacrifice, split, stranding]
game: [a1, _a_1, a2, _b_2, _a3, _b4, _c3, _d3, b2, _c_2, _b1, _d_1, _b_1, _e1, _c4, b1, _a1, _d5]
