format: 1
id: ybctftmcysfz
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B . . G . .
  . . . . . G G . B . .
  . . G B B . . G . . .
  . . . B . . . B B . .
  . . . G B G . . G . .
  . . . . . G . . . . .
  . . . . . B . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d6-e4, d7-c6, f9-e6, f8-e3, f3-e8]
difficulty: 3
themes: [broken-three, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, a2, _a3, b2, _b4, c3, d4, d5, _a5, a6, c4, _b5, a7, _c3, _b3, a5, d2, d1]
