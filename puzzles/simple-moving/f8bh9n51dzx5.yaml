format: 1
id: f8bh9n51dzx5
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . . . . . . .
  . . . G G . G . . . .
  . . B G . G B G . . .
  . . B B B G . B . . .
  . . . . . B . . G . .
  . . . . B . . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [f7-b6, e8-a6]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, _a1, _b2, _b_1, _a3, a_1, _b4, _c_1, b2, _c_2, _c2, _a2, _d2, _c1, _d1, c3, b4, b1]
