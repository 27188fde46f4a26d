format: 1
id: s61aa7j49y8s
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . G . .
  . . . . G . . B . .
  . . . B . G B . . .
  . . B . . . B . . .
  . . . G G . B . . .
  . . . . G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, g4, e5]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, fork, gap]
game: [a1, _a2, b2, _b3, _a4, c2, a4, d1, d_1, c3, a5, c4]
