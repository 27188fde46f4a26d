format: 1
id: 2k67t6432fra
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . G G . .
  . . . G . G B B . . .
  . . B B G B . . . . .
  . . . . . B . B . . .
  . . . B B G G . . . .
  . . . G G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g4-e6, i3-g6, h4-c8, h3-b9, c5-g4]
difficulty: 4
themes: [clearance, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a2, _b1, _c_1, _d_1, _b_2, _a_2, a_3, _c2, b_3, _d2, _c3, _e_1, _d_2, _b_1, _d3, a_2, _b2]
