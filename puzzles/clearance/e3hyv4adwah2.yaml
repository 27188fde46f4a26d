format: 1
id: e3hyv4adwah2
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . G B . . . . . . . .
  . . . B . . . . . . . .
  . . . . . G . . . . . .
  . . . B . . . . . . . .
  . . . B G B B G . . . .
  . . B . B . B G . . . .
  . . . . G . G . G G . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d3-d5, f5-d8, c8-d3]
difficulty: 2
themes: [broken-three, clearance, comeback, double-threat, open-four, split]
game: [a1, a_1, b_1, _a_2, _b_2, _b_1, _b1, _c_3, _b_4, _c_2, c1, _c_5, _d_6, _d_1, d1, a_2, _a_4, _c_6, _b_4-b_2]
