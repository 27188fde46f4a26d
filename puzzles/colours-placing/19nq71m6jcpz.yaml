format: 1
id: 19nq71m6jcpz
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B G . .
  . . . . . G . B . .
  . . . B B G . . . .
  . . G G . . G . . .
  . . . G B . . B . .
  . . B B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, f6, g4]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, fork, gap]
game: [a1, b_1, _a1, _a2, c_2, b1, d_1, c2, d3, _a3, _b4, d_2, a3, _b2, _a4]
