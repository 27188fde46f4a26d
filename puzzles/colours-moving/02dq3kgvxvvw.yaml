format: 1
id: 02dq3kgvxvvw
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . G B . .
  . . . . . . G B . . .
  . . . . . B . B G . .
  . . . B . G G . . . .
  . . . . G . . G . . .
  . . B B B . . . G . .
  . . . . G . . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [e7-i6, c8-h6, e9-i7, e8-i9, h7-i4]
difficulty: 3
themes: [broken-three, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, b_1, _a1, _a_1, _b2, _c3, c_1, b_2, b2, _c1, _b4, _d3, c3, c_3, b_3, b4, a_2, _b3]
