format: 1
id: q0kj471w8k8q
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G B B . . .
  . . B . . . . . .
  . . G . . G G . .
  . . . G B B . . .
  . . G G . . . . .
  . . B . . . . . .
  . . B . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [d5, e5, d4]
difficulty: 2
themes: [double-threat, fork, gap]
game: [a1, b1, a2, c1, d_1, _a3, _a_1, _a_2, a_3, b_3, _a2, _a4, c_1, c_3]
