format: 1
id: bdstnjkpg6gc
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B G . . .
  . . G G G B G . .
  . . . . G B B . .
  . . . . G B B . .
  . . . . B B . . .
  . . . . . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 1
unique: strict
solution: [f8]
difficulty: 1
game: [a1, _a1, b2, _b1, b3, _c1, a4, _a2, _a_1, b1, a3, a_1, _a4, _a3, a2, b5]
