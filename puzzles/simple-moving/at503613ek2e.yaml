format: 1
id: at503613ek2e
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B . . . . .
  . . . G B . G B . . .
  . . G G G B . . . . .
  . . . . . B . G B . .
  . . . . . G G . B . .
  . . . . . B . G B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d5-h7, f3-h9, d4-e7, c5-d7]
difficulty: 5
themes: [double-move, extra-move, pinned-tile, right-tile, sacrifice, split]
game: [a1, _a_1, _b_2, _b_3, b2, c1, _c_2, c2, _d_2, _a_4, _a1, c_1, _c_3, _a_2, b_1, _a2, a_3, b_3]
