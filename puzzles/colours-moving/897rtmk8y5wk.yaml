format: 1
id: 897rtmk8y5wk
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . . G . .
  . . B . . B . . . .
  . . G . B . B B . .
  . . . G . G . G . .
  . . G B B . . . . .
  . . G . . B G B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h3-c6, f4-c9, e3-e6, h5-g6, h6-b6]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, four-three, open-four, split]
game: [a1, b2, _a_1, c3, d3, b_1, _a2, c_2, _a3, _a_2, d_2, e_1, b_3, e3, e_3, d_1, c1, a2, d_2-e1]
