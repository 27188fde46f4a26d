format: 1
id: rk2e982pw8ht
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . G . . . .
  . . . . G . B . . . . .
  . . . G . B B . . . . .
  . . G B . B . B . . . .
  . . . . B . B B G G . .
  . . . G G . G . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e7-g6, e8-g3, h7-e6]
difficulty: 3
themes: [broken-three, double-move, double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, _a_1, a2, _b1, _a3, _b4, b1, _c2, c2, d3, c3, e3, b3, _a4, b_1, c_2, _b2, b4]
