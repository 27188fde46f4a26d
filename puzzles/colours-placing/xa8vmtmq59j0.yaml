format: 1
id: xa8vmtmq59j0
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G . . G . . .
  . . . B B G B . . .
  . . . . . G B B . .
  . . . . . G B . . .
  . . . . . B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f3, e3, f2]
difficulty: 1
themes: [double-threat, fork]
game: [a1, _a2, _b1, _c_1, b2, _d_1, _c1, _a1, a2, _a3, _a4, a_1, a3]
