format: 1
id: 8fkpawt4eahq
variant: simple
to_move: green
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . G . B . . .
  . . . . . G . G B B . .
  . . . . . . . G . B . .
  . . . . G . G . G . . .
  . . . . B G . . . . . .
  . . . B B G . . . . . .
  . . . . B . . . . . . .
  . . B . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h4-f6, c10-f5, h5-h6]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, split]
game: [a1, b_1, _a_1, b_2, _b1, a_3, _c2, _d3, _c3, _e3, _f4, _e5, _a_2, a_2, _d1, _f5, _b_3, _d2, _f4-_c_2, _e5-_d4]
