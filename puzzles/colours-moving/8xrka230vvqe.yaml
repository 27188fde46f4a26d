format: 1
id: 8xrka230vvqe
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . G G . . . . .
  . . . G B . . . . . .
  . . B . . G G B . . .
  . . B B G . G . . . .
  . . . . . B . B B . .
  . . . . . G . G B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g6-f4, h7-f2, h8-d2, i8-c1, d4-h6]
difficulty: 3
themes: [double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, b2, c1, _a1, b3, d2, b_1, a_2, a_3, _b1, d3, d_1, _a_2, _b_1, c_1, e2, b_3, e3]
