format: 1
id: 39bvvfmqaz8p
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . . . . . .
  . . . G . . . . . . .
  . . G . G . B G . . .
  . . . . . G G B G . .
  . . . . . B B B G . .
  . . . G . . B . . . .
  . . B . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 4
unique: line
solution: [d8-g4, e9-e7, g6-d7, c9-f3, d4-j7, c5-k8]
difficulty: 4
themes: [comeback, counter-threat, double-move, extra-move, open-three, split]
game: [a1, _a_1, _a2, _b_2, _b3, _c2, b1, _c_3, _d3, _d_2, a2, a_1, _a1, c_1, a_2, c1, _b_4, b_2, _a2-b_1]
