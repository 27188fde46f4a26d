format: 1
id: 3rt1m6pxmp20
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . G . . .
  . . . . . . B . G . .
  . . . B . G G . . . .
  . . B . G B . G G . .
  . . . . B G . B . . .
  . . . B . B G B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h3-h9, i4-i10]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, _a2, _b3, _a3, _c2, _c1, _d1, _e_1, _a1, _f1, _c_1, _d2, _b_1, _b_2, _a_3, _e3, a_2, _c3]
