format: 1
id: dtesp2br3q5j
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G . . . . . .
  . . . G . B G . . .
  . . G B . . B B . .
  . . . G B B B . . .
  . . . . G . B G . .
  . . . . . B . . . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g6-f5, c3-f7, f4-e5]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice]
game: [a1, _a1, b1, _b_1, c_1, _a_2, b_2, _a_3, c2, c_2, b3, b4, c1, _b_3, _a_1, a2, d_1, d2]
