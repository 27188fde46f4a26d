format: 1
id: a9hzh1ssy4xv
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . B . . . . .
  . . . . G B . . . . .
  . . . . . G . . . . .
  . . . . B B G G . . .
  . . B G G G . . . . .
  . . G B B . . . G . .
  . . . B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i8-h7, d8-g7, c8-i8]
difficulty: 2
themes: [clearance, comeback, double-threat, fork, split]
game: [a1, a_1, _a1, _a_2, _b_3, _b2, a_3, _c3, _b4, b1, _a3, a2, _b3, c1, d2, _a2, a_2, d3, d2-_c2]
