format: 1
id: tdj6cjvzh20p
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . B . . . . .
  . . . . G B . G . . .
  . . . . . . . G G . .
  . . . G B B . . . . .
  . . . . G . G B G . .
  . . B B . . . G B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [h5-j6, d3-g9, e4-k7, f3-g3, d6-l8]
difficulty: 2
themes: [comeback, double-move, double-threat, open-four, right-tile, split, two-threes]
game: [a1, b2, b_1, c3, a_2, _a2, a_3, c_1, _b3, d2, _c3, _a_2, _b_3, _b1, _a1, d_1, d3, c_2, b_1-c2]
