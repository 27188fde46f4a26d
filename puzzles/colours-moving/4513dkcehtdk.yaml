format: 1
id: 4513dkcehtdk
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . . . . . .
  . . . . G B G . . . .
  . . G B B G . B . . .
  . . . . . . . . B . .
  . . . . . G G G B . .
  . . . G . . G B B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d8-g6, e5-g5, c5-d3]
difficulty: 2
themes: [broken-three, comeback, counter-threat, double-threat, fork, split]
game: [a1, _a_1, b2, a3, _b_1, _a3, _c1, _b3, _d1, _e1, _c3, _c_1, b3, _d4, b4, _a4, a4, _b1, _c3-_c_2]
