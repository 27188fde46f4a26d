format: 1
id: dadgkzta9gym
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G G G B . B . .
  . . G . . . B . G . .
  . . . G . . B . . . .
  . . . B G G . B . . .
  . . B B G B . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i4-b3, i3-c3, d3-a2]
difficulty: 2
themes: [comeback, double-threat, fork, split]
game: [a1, _a_1, b_1, _b_1, c_1, _c_1, a2, _d1, b3, _c2, _c3, _b3, _d4, c1, _a4, _b4, _c4, _a3, b_1-a_1]
