format: 1
id: ys8j52hnw46j
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . G B . B . . .
  . . G . . B . . . . .
  . . . G B B B . . . .
  . . . . . G . . . . .
  . . . G G B G . . . .
  . . . . G B . . G . .
  . . . . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [i8-f9, h3-c6, d5-g10, c4-h11]
difficulty: 4
themes: [comeback, double-move, extra-move, open-three, split]
game: [a1, _a_1, b2, a_2, _a_3, _b_3, _a2, c1, a_4, _a_5, b_3, d1, c_4, _b_1, c_5, _c_4, a_5, _a1, b2-a_3, c1-b_1, c_4-a_1]
