format: 1
id: 693x13egkbbx
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . G . B . . . .
  . . . G G . . G . . .
  . . . G . B . . . . .
  . . . . . G . B . . .
  . . . . G G G B B . .
  . . . B B . B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h4-e5, g3-e6, f7-h8]
difficulty: 2
themes: [broken-three, comeback, double-threat, fork, split]
game: [a1, _a2, _a_1, a_2, _b_1, _c_2, a2, _d_2, _e_3, _b1, _a3, _c2, b2, _c_3, _c3, _b2, _a_3, _d_1, _a_1-_d3]
