format: 1
id: n0wwxzh1xzm5
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B . B G . .
  . . . . B G B B . .
  . . G B . G G B . .
  . . G G G B G B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g3-e2, c5-h2, e3-h7, e2-h8]
difficulty: 4
themes: [double-move, extra-move, right-tile, split]
game: [a1, b2, _a2, c3, d3, _b2, a_1, c2, d2, a3, d1, b1, c_1, d_1, c1, _b3, b3, _a3]
