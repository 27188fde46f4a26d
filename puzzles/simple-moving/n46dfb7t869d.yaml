format: 1
id: n46dfb7t869d
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . . . B . . .
  . . . G . G B B . .
  . . . . B . G . . .
  . . . . G G G B . .
  . . . G B . . . . .
  . . B B . G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f9-d4, g9-c5, g6-d7, h5-c7, f3-d6]
difficulty: 5
themes: [double-move, double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, b2, c3, b4, d2, a5, d3, e3, c1, e1, c5, d_1, a4, d1, b3, _a5, c_2, d5]
