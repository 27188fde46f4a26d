format: 1
id: m00rqh4509rx
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . . . . .
  . . B . B . . G . .
  . . B . B . B G . .
  . . . G . G B B . .
  . . . G . G . G . .
  . . B . G . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [c8-f5, h8-c2, c4-d5]
difficulty: 2
themes: [broken-three, double-threat, fork, gap, sacrifice]
game: [a1, b2, c1, d2, e1, f_1, e2, f3, a_1, b3, b_2, c4, c_1, f1, f2, f4, a4, d3]
