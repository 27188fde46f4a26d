format: 1
id: g7yc26rejbb7
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . . B G . .
  . . . . B . . B . .
  . . . . . B G . . .
  . . . . B B B G . .
  . . . B G . . . . .
  . . G G G . G . . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e6-f4, g8-f8, f6-g4, e7-i4, c9-d4]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, _a_1, a2, _b_1, b3, c3, c4, b5, _a3, a6, _b4, _b5, b_1, _c5, a3, c_1, _c6, _a4, a1-c1, _a_1-b2, c4-_a1, a6-_a5]
