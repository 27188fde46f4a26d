format: 1
id: fj4knw981xy2
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . . . . . . .
  . . . B B . B G . . .
  . . . B B G . . . . .
  . . . . G . . . . . .
  . . . G . . B . . . .
  . . . . . G G G G . .
  . . . . . B B B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i8-e8, e4-d8, h4-i8]
difficulty: 2
themes: [clearance, comeback, double-threat, open-four, split]
game: [a1, _a2, _a3, _b3, a4, b5, a6, b1, b6, c5, _b2, a5, _c1, _d_1, _b1, _c4, _a6, _a5, _a3-_c2]
