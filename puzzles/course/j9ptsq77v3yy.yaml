format: 1
id: j9ptsq77v3yy
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G G . B G . .
  . . B B B . . . . .
  . . . G . B B G . .
  . . . G G B . . . .
  . . . . B . . . . .
  . . B G . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [h3-b3, g3-a3, e6-f3]
difficulty: 1
themes: [comeback, double-threat, open-four, split]
game: [a1, _a2, b1, c1, d_1, c_2, b_2, _b1, _b_1, _a_2, _a3, _b4, _c4, _c_2, _a_1, _b2, a2, _b_2, d_1-_c_1]
