format: 1
id: g3b78k2rggf1
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . B . .
  . . . B B G . G . .
  . . . G G . B G . .
  . . . B B G G . . .
  . . G . . . B . . .
  . . G B . . . . . .
  . . . B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [c7-f7, d8-f5, c8-i4, d9-e8, f6-j3]
difficulty: 3
themes: [double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a1, b1, _b1, _c2, _b3, _a_1, _b4, c_1, _a_2, c_2, c_3, _b_1, _b_2, a_2, b_1, _c3, b2]
