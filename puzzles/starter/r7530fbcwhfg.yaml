format: 1
id: r7530fbcwhfg
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G G . . . .
  . . G B . . . .
  . . G G B . . .
  . . B G . B . .
  . . . B B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: strict
solution: [g7, h8, f7, c7, h7]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, a_1, b2, a3, c3, _a2, b4, a2, _a3, _a1, a4, _a_1]
