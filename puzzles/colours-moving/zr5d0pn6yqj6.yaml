format: 1
id: zr5d0pn6yqj6
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B . . . .
  . . B . G . . G . .
  . . G . B . . . . .
  . . B . G . G B . .
  . . . B G . G B . .
  . . . G . B G . . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h4-f7, e5-g5, e4-h9, f3-i10, c5-d5]
difficulty: 4
themes: [comeback, double-threat, open-four, open-three, split]
game: [a1, a2, _a3, a_1, _b2, a3, b_2, _b1, _b_1, _a4, b4, c3, d2, c2, d3, c4, e1, d_1, e1-a5]
