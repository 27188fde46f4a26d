format: 1
id: 1ygd60t33cgg
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G B B G . . .
  . . B G G . . G . .
  . . B . . . B B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: strict
solution: [d6, d5, f4, g4, e5, h2, c7]
difficulty: 4
themes: [broken-three, double-threat, four-three, open-four]
game: [a1, b1, _a1, c2, b3, _b1, _c2, _a2, _c3, _b2, c3]
