format: 1
id: g4zf1wp852jm
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . B . . . .
  . . . . . G . . . . .
  . . . . . . G . . . .
  . . . G G . . G . . .
  . . B G B G B B B . .
  . . . . . G G B . . .
  . . . . . . . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d7-f6, h7-f5, g8-g6]
difficulty: 3
themes: [double-move, double-threat, fork, gap, pinned-tile, right-tile]
game: [a1, _a2, _a_1, a3, _b_2, _c_3, _b2, b2, _c1, a4, _d1, _e2, _b3, a2, _d2, _a_3, _a3, _c2]
