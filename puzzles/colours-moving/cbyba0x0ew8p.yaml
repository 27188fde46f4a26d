format: 1
id: cbyba0x0ew8p
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B G B . . . . .
  . . B . . . G G . . .
  . . . . . B B G . . .
  . . . G B . G . . . .
  . . G . B . . B B . .
  . . G . . . . . G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g6-f4, h7-e4, i8-e5, i7-g3, e3-b8]
difficulty: 3
themes: [broken-three, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a_1, _b_1, _c_1, b1, _a2, a3, _b3, _c3, _b4, b2, _d1, _d4, b4, c5, c4, _d5, a2]
