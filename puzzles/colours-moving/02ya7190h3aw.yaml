format: 1
id: 02ya7190h3aw
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G . . . .
  . . . . G G G B . . .
  . . . B . G B . . . .
  . . G . . . B B . . .
  . . . . B B B G . . .
  . . . G . . . . G . .
  . . . . . . . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e7-g8, d8-e6, h9-g9]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, sacrifice, split, stranding]
game: [a1, _a_1, a2, _b_1, _c1, b3, _a3, c4, _b3, a_2, a3, _c4, b_1, a_1, b5, _d2, b2, _a1]
