format: 1
id: hdyt1djrphv6
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B B . . .
  . . . B B . G . . .
  . . G G B . B . . .
  . . G . . . G . . .
  . . B . . . G G . .
  . . G B . . G B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f3-e7, h7-e6, g3-f6, c6-h4, h8-c9]
difficulty: 4
themes: [broken-three, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a2, b_1, _b3, _b4, c1, c2, c3, c_1, c4, d5, _b5, a2, c5, _a5, _b2, _a1, d4]
