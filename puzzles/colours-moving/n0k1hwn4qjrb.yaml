format: 1
id: n0k1hwn4qjrb
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . . . . . . .
  . . . G . B . . B . .
  . . B . B G G G . . .
  . . . B B B . . B . .
  . . . . B . . . . . .
  . . . . G . . . G . .
  . . . G . . . . G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [i8-g6, e7-f7, i9-e4, c5-h7, d4-c2]
difficulty: 3
themes: [block-and-attack, broken-three, comeback, double-threat, forcing, four-three, open-four, right-tile, split]
game: [a1, _a_1, a2, _b_1, _c_2, _c_1, _d1, a3, _d2, _d3, _e1, _e4, a_2, a4, _f_1, _e_2, _c1, _e_3, a2-_d_1]
