format: 1
id: m2bbpce76v0t
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . G . . .
  . . . . . G . G G . .
  . . . . B . G B B . .
  . . B . B . B . G . .
  . . . . . B G . . . .
  . . . . . . . G . . .
  . . . . B B G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [c6-e8, h3-e7, i5-d9]
difficulty: 2
themes: [comeback, double-threat, fork, split]
game: [a1, b1, _a_1, c2, _a_2, b3, a3, a_3, _a3, b_2, c_2, c_3, _b1, c_4, _c_1, d_1, d_2, d_3, _b1-b_1]
