format: 1
id: wgd1r4hdavj4
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . . . . . . .
  . . G . G B . G . .
  . . . B G . B B . .
  . . B B . . G G . .
  . . B . . B . . . .
  . . . . . G . . . .
  . . G . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [c9-f6, c6-d4, f8-i6, g9-j6, c3-e6]
difficulty: 3
themes: [comeback, double-threat, open-four, split, stranding, two-threes]
game: [a1, b_1, _a_1, _b_1, _c1, b2, _d2, a2, _d3, _d_1, _e4, _d5, _a3, _d_2, b1, _a4, _c2, _b1, _e4-a5]
