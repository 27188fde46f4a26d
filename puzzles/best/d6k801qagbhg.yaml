format: 1
id: d6k801qagbhg
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . G . . . . .
  . . . . B . . B . . .
  . . . G . . . B G . .
  . . . B . B G B . . .
  . . B G G G . . . . .
  . . B . G B . . . . .
  . . . . . . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g6-e6, h6-g8, i5-e9, h4-e10, g9-e5]
difficulty: 4
themes: [double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, _a_1, b1, _b1, c_1, d_2, _a_2, a_3, b_4, d_1, _a1, b2, c3, _b2, a2, d_3, e_2, b_1]
