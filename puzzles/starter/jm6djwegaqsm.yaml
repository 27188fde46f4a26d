format: 1
id: jm6djwegaqsm
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . . . B G . .
  . . G . G . . .
  . . . B B G . .
  . . B G . G . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: strict
solution: [f5, f8, d5, g5, b5]
difficulty: 2
themes: [double-threat, forcing]
game: [a1, a_1, _a2, _b3, a3, _c4, a4, _a5, _b4, _a1, _c2, _a3]
