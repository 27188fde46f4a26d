format: 1
id: 9ma9508wqsck
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B G . . . . . .
  . . B . . B . . . . .
  . . G . . B G G . . .
  . . . B . . B G G . .
  . . . . . . G G G . .
  . . B . . B B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [c8-e4, c5-c2, d6-d4, i6-g4, f5-b4]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, four-three, open-four, split]
game: [a1, b1, _a2, _a3, c2, d3, a4, e4, a5, d5, c6, f5, _a6, e3, d6, e5, d4, f4, a5-c3]
