format: 1
id: qp8nvg06vssg
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G B . . . . .
  . . . G . B . . . .
  . . B B G G G . . .
  . . . . . B . . . .
  . . . . G . B G . .
  . . . . G . . . . .
  . . B G B B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d9-e4, c9-g6, d3-e6]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, split, stranding]
game: [a1, b2, a3, b_1, a4, a_2, _a_2, _a1, _a5, _b5, c1, b5, b1, c3, d3, _b1, _a_1, a5]
