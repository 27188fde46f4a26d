format: 1
id: eg74h0fekvh1
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . . G . . . .
  . . . G G B . . . .
  . . B . G G . . . .
  . . . B B . . . . .
  . . . G G B B . . .
  . . . . B G B B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g7-d9, d4-c10, c3-h9, d6-g6, c5-h5]
difficulty: 4
themes: [double-move, extra-move, open-three, right-tile, split]
game: [a1, _a2, b2, a_1, c3, _a_2, d3, _b_3, _b_1, a_2, c2, b_1, a3, b3, b_2, a2, _a1, b_3]
