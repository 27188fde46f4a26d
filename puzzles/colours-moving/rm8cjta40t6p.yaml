format: 1
id: rm8cjta40t6p
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G G . B . . . .
  . . . . B B . . . . .
  . . G . . G B . . . .
  . . . B B B G . G . .
  . . G . B . . . B . .
  . . G G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i7-e5, i6-h2, f6-e8]
difficulty: 2
themes: [broken-three, comeback, double-threat, fork, split]
game: [a1, _a1, _b1, _b_1, _c_2, _b2, b2, _c3, _d4, b3, _e3, _a_2, _a2, _c2, _d_2, _c_1, _e4, _d2, a1-_e1]
