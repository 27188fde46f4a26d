format: 1
id: ttq0nzegg7t5
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B B . .
  . . . . G . . . .
  . . G B . B . . .
  . . G B . . . . .
  . . B G G B G . .
  . . . . G G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [f4, e5, f6]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, fork, gap]
game: [a1, a_1, _a_1, _b_2, _c_2, _b_3, _a_4, a_3, _c_3, a_5, b_1, b_5, _a1, _c_1, _b_1]
