format: 1
id: fa19c000xh40
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G G G . . . .
  . . . B G G . . .
  . . B . . B B . .
  . . G B B . G . .
  . . . . G B . . .
  . . G B . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [f7-d5, e4-e5, g5-d7]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice]
game: [a1, a_1, _a2, _a3, a4, _a_2, _b4, _b_2, _b2, _c_2, a3, _c2, _b_1, b2, b1, _c4, _c1, _a_1]
