format: 1
id: w3sgqx6jxsgt
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B B . . . . . . .
  . . . G . . . . . . .
  . . G B . . G G . . .
  . . B . G B G B . . .
  . . B . . . . G . . .
  . . G . . . . B . . .
  . . . . . . . G B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [h7-f5, h8-d7, h9-i5, i9-j5, c8-e5]
difficulty: 3
themes: [double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a1, _b1, _c_1, _d_1, _d1, b2, _d2, _d3, b3, b_1, c4, _c_2, _d_3, b4, b1, a_1, _c_3]
