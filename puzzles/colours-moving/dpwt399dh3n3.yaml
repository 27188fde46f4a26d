format: 1
id: dpwt399dh3n3
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B B . . .
  . . . . . G G B . .
  . . . B G G G . . .
  . . . . . G B . . .
  . . . G G . . G . .
  . . B B . . . B . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e5-f7, d5-g7, g4-f8]
difficulty: 3
themes: [double-threat, fork, right-tile, sacrifice, split, stranding]
game: [a1, b2, c3, c4, b_1, a_2, a2, c_1, _a3, _b4, _a1, _b1, _b3, _c5, b1, b_2, a_1, _c4]
