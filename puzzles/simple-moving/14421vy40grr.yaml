format: 1
id: 14421vy40grr
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G G . . . . . . .
  . . . B G G G B . . .
  . . . . B G B . . . .
  . . . . B B B G . . .
  . . . . . . B . B . .
  . . . . . . . G . . .
  . . . . . . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h8-c2, g9-b1]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, a2, _a_1, b3, c2, d3, _b_2, b2, b_1, b1, a_1, _a2, c4, _b_1, b5, c_1, _c_2, _a1]
