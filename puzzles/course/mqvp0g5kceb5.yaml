format: 1
id: mqvp0g5kceb5
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . B . . . .
  . . . . B G . . . .
  . . . G G . . G . .
  . . . . B . B . . .
  . . B G . G B . . .
  . . . . G B . . . .
  . . . G B B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e5-d6, e9-d8, d9-d4]
difficulty: 2
themes: [broken-three, double-threat, gap, right-tile, sacrifice]
game: [a1, _a1, b2, b3, c1, d1, a3, b_1, b_2, b_3, a_4, d_1, e_2, c2, a_2, c_4, c_3, c3]
