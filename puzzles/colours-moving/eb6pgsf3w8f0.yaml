format: 1
id: eb6pgsf3w8f0
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . . . . . .
  . . . . B G . . . . .
  . . G B . . G . B . .
  . . . . B G . . . . .
  . . . G . . G G . . .
  . . B B B . G B . . .
  . . . . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [i5-e7, f6-e5, h8-b8, g7-a8, d3-f8]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, open-four, split]
game: [a1, a_1, _a_2, a_3, b_3, _a_4, _b_4, _b_1, c_2, a_5, c_4, _a_6, d_4, e_4, c_1, _a_1, b_5, d_1, d_4-d_2]
