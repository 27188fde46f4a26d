format: 1
id: 5zt2evawt4mr
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . G . . . . .
  . . . . B G G B G . .
  . . . G . B . B G . .
  . . . . B . . . . . .
  . . B G G B . . . . .
  . . . . G B B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [e6-h7, d7-g6, c7-h6, f3-h8, f8-h3]
difficulty: 4
themes: [broken-three, double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, _a2, a3, b1, b4, c1, d2, _a4, b5, a5, d1, e1, b2, a4, _b4, b_1, c5, e2]
