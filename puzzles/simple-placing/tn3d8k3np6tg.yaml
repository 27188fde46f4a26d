format: 1
id: tn3d8k3np6tg
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . G G . G . .
  . . . B B . G . . .
  . . G . B . . . . .
  . . . . . B . . . .
  . . . G B . G . . .
  . . B . . B B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e9, d9, g9-e7]
difficulty: 2
themes: [double-threat, fork, gap, last-tile]
game: [a1, _a2, b2, b_1, c3, d4, b1, c_1, b4, c_2, d5, d1, c5, a4, _a5, e_1]
