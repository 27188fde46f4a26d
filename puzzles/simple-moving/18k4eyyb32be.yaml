format: 1
id: 18k4eyyb32be
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . . . . . . .
  . . . G . . . . . . .
  . . . . . . . . . . .
  . . G G . G . . . . .
  . . . . B B . . . . .
  . . . . B . . . . . .
  . . . . . . B . . . .
  . . G B G B B B G . .
  . . . G . B . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e8-f8, d4-f9, f11-i11]
difficulty: 2
themes: [broken-three, comeback, double-threat, fork, split]
game: [a1, _a2, b_1, b2, b_2, c_3, c3, a_3, d2, _a_3, e2, f2, d1, a_4, c_2, a_5, c2, _a_6, a1-a2, a_4-a3]
