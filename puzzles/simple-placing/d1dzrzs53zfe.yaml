format: 1
id: d1dzrzs53zfe
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . . . . .
  . . . . B G . . . .
  . . . . B B . . . .
  . . B B . . B G . .
  . . G . B . G G . .
  . . . . . . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, e8, f6]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, a2, _a_1, a3, _b_1, b1, _c1, _d2, _b2, _a_2, _b_2, _b_3, _d1, b2]
