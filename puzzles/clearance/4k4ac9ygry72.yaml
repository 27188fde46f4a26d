format: 1
id: 4k4ac9ygry72
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . . . . . . .
  . . . B . G B . . . .
  . . G G . . . B . . .
  . . B B G G G . . . .
  . . . B B . . . . . .
  . . . . . . G . B . .
  . . . . . . B G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h9-f7, i8-c4, c5-h9]
difficulty: 2
themes: [broken-three, clearance, comeback, double-threat, open-four, split]
game: [a1, _a2, _b3, _c2, _a_1, _a4, _d3, a5, b4, _b2, _e2, _e1, _d_1, _d_2, _a5, _b_1, _d2, _d1, _b3-_c3]
