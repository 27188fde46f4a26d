format: 1
id: bc2ceddmw4sx
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . B G G G . . .
  . . . B . . B . G . .
  . . G B . . B . . . .
  . . . . B . . G . . .
  . . . G B G . B . . .
  . . . G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4-e4, c3-e5]
difficulty: 3
themes: [double-move, extra-move, gap, right-tile, split]
game: [a1, _a_1, _b_1, b_1, _c1, c1, _c2, _d2, a2, b3, _b3, _c4, _d_1, _c5, b4, _a4, _b4, a_1]
