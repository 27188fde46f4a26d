format: 1
id: zanze32qf7sh
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G G . . . . .
  . . G B G . . . .
  . . . B . G B . .
  . . G B . B B . .
  . . B . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [c2, b1, c5]
difficulty: 2
themes: [double-threat, fork, gap]
game: [a1, _a1, a2, _b_1, _c1, _d2, _d3, _d_1, _a2, _d_2, _c2, _c_2, _c_1]
