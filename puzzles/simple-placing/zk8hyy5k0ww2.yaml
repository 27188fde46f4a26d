format: 1
id: zk8hyy5k0ww2
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B B B G . .
  . . . G B G . . . .
  . . G B B G . . . .
  . . G B G . . . . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g4, d7, i2]
difficulty: 2
themes: [broken-three, double-threat, open-four]
game: [a1, b1, _a1, _a2, _b1, _c2, _c3, _d4, _d5, _d3, _b3, _a3, _b2, _b4, _c4]
