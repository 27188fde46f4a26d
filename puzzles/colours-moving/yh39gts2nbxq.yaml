format: 1
id: yh39gts2nbxq
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . . B . . G . . .
  . . . . . B . G . .
  . . G G B B G . . .
  . . . B G G G . . .
  . . . . B B B G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4-c8, h5-d8, g3-b9]
difficulty: 2
themes: [comeback, double-threat, fork, split]
game: [a1, _a2, b2, _a3, _b4, _b5, _b2, _a5, _a4, a5, a4, _c4, a3, a_1, _c3, _b3, b5, _c1, _b2-_d3]
