format: 1
id: 7ryr9vnr2gwj
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . . . G . .
  . . G B . B . B G . .
  . . G . B B G . . . .
  . . . G B . . . . . .
  . . . . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e4, e2, g4]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, _a2, b_1, a3, c1, b4, b3, d2, e1, f1, c2, f_1, b2, _a1]
