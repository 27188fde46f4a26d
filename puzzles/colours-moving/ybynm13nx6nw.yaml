format: 1
id: ybynm13nx6nw
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . B . . . . .
  . . . B . G . . . . .
  . . . B B . . . . . .
  . . . B . G B B G . .
  . . . . G G G B B . .
  . . . . . . . G G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [e7-f8, d5-f5, f4-g8, f3-e8, c3-j8]
difficulty: 3
themes: [broken-three, double-threat, forcing, four-three, open-four, right-tile, sacrifice, split, stranding]
game: [a1, _a_1, b2, c2, d3, _b_1, a2, d2, _a2, _b1, a_2, a_3, d1, c1, c3, _b_2, _c_3, b1]
