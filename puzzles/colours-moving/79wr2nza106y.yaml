format: 1
id: 79wr2nza106y
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . . . . . . . .
  . . G . B . B B . . .
  . . . . B G . . B . .
  . . . . B . . . . . .
  . . . . . G G B . . .
  . . . B G . G G . . .
  . . . . G G . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [c4-f8, c3-f6, e9-i8]
difficulty: 2
themes: [broken-three, comeback, double-threat, fork, split]
game: [a1, b2, c2, b3, c4, d1, d4, e1, e5, f2, b5, a5, d5, e4, b6, _a_1, c6, a_1, a1-_a1, a_1-b1]
