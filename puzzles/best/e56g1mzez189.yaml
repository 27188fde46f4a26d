format: 1
id: e56g1mzez189
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . G G G . .
  . . G . B . B B G . .
  . . B . . B . . . . .
  . . . . B G G . B . .
  . . . . . B . G . . .
  . . . . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g4-e5, i3-d5, h4-e3, i4-e2, c5-e7]
difficulty: 5
themes: [double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, b_1, _a2, c_1, _b3, c1, _a4, _b5, _b1, a_1, _c_1, _d1, _d2, a3, b1, b4, c3, _a3]
