format: 1
id: 8qgdqdqqyc1z
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G . . . .
  . . . . B . . B . . .
  . . . G G . B B . . .
  . . . . B . . B B . .
  . . . G . B G G . . .
  . . G . . . . . G . .
  . . . B . . . . G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h4-g6, g3-f6, e6-e8]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, _a2, b2, _b3, _a4, c2, d1, a_1, d_1, d2, d_2, e3, a_2, e4, e1, c_3, c_1, _a_1]
