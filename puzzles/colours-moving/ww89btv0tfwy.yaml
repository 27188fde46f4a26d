format: 1
id: ww89btv0tfwy
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . B . .
  . . . G G G B . . . .
  . . B . . B . B . . .
  . . . . G G B B B . .
  . . . G . G . G B . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [f4-g7, i3-e5, h8-e7]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice, split]
game: [a1, b2, a3, c3, b4, d2, _a4, e3, b3, d3, _a1, e4, e1, _b2, b1, e_1, d4, d_1, e1-d5, d_1-c1]
