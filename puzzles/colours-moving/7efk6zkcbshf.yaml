format: 1
id: 7efk6zkcbshf
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . . . . . .
  . . . B G . . . . . .
  . . G G . . B . . . .
  . . . B G B B G . . .
  . . G G . . G . . . .
  . . . . G . . B B . .
  . . . . . . . . B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [c5-e7, i8-f7, c7-e5]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile]
game: [a1, b1, _a_1, c1, a_2, c_1, c2, d3, _a2, e4, _b2, e3, a3, _a1, d1, _a_3, _b_1, _a_2]
