format: 1
id: 6gc5vgxqhyhx
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B B . B . . .
  . . B G . B G . .
  . . . B G . G . .
  . . . . G G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [g7, h8, g6, g8, g3]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, a_1, b2, a2, c3, _a1, d2, _a_1, d1, c_1, b3, c1]
