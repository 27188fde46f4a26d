format: 1
id: b6aht8yrf744
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . B G . . .
  . . . . B . . . . .
  . . G . G . . . . .
  . . . B . . B . . .
  . . . G G B . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f6, f5, e6, c6, h6]
difficulty: 4
themes: [broken-three, double-threat, open-four, open-three]
game: [a1, _a1, b_1, c1, _b_1, _a_2, _a_3, _c_2, a_4, _b1, _b_4, b_4]
