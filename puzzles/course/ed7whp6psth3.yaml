format: 1
id: ed7whp6psth3
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B B . . . .
  . . . . . G G . . . .
  . . . . . . . G . . .
  . . . . B G G . . . .
  . . . . . . . G . . .
  . . B G . G . B B . .
  . . . G B . B B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7-f7, h9-e8, d9-f5]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, a2, _a_1, _a3, _b_1, _c_1, _b2, _c3, _d2, _e2, a_2, a3, _a_3, _a_4, _d3, _b_4, _b_3, b2]
