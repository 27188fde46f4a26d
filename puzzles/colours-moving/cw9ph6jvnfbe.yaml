format: 1
id: cw9ph6jvnfbe
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . B . .
  . . . . . . G G . .
  . . B . . . . G . .
  . . B . B G G G . .
  . . . B G B . G . .
  . . B B . G . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g6-i3, h8-g5, i3-h8]
difficulty: 3
themes: [decoy, right-tile, sacrifice, split, stranding]
game: [a1, b1, c_1, _a2, d1, _a1, b_1, _b_1, d_2, _b_2, c_3, _b2, b2, d_4, d_1, a_1, d_3, d2]
