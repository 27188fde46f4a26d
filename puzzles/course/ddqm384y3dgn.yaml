format: 1
id: ddqm384y3dgn
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G . . .
  . . . . B G . B . .
  . . . B B B G . . .
  . . G B G G B . . .
  . . . B G . . G . .
  . . . G . . . . . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e5-d3, f6-d4, h4-c2]
difficulty: 2
themes: [double-threat, fork, sacrifice]
game: [a1, b2, a_1, a3, _a4, _a1, b_1, c_2, a2, d_3, b_2, d_1, d1, e2, c_1, b1, e_2, c1]
