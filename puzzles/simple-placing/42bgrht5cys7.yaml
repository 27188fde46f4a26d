format: 1
id: 42bgrht5cys7
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B . . G . . . .
  . . . G G . . . . .
  . . . . G G . . . .
  . . . B B . . . . .
  . . . B B G . . . .
  . . . . . . B G . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f6, f4, g7]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, _a1, _b_1, _c_2, _c_3, _a2, _c_4, _d_2, _b_5, _d_1, _d_4, _c_1, _b_3, _e_5]
