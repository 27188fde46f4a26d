format: 1
id: d14jwtmfjchn
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B . . . . .
  . . . B B . . . . . .
  . . B B B G . . . . .
  . . . G G . . . . . .
  . . . . G . G . G . .
  . . . . G G . B . . .
  . . . B . G . . B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e8-f7, d9-f6, d6-h7]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, _a_1, a2, a_2, b3, b_3, c2, _a_2, a3, _a4, b4, d3, b_1, e4, e2, _b_1, _a1, a_1]
