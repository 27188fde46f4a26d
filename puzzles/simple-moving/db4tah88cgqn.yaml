format: 1
id: db4tah88cgqn
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B . B . .
  . . G G G B G B . .
  . . . . B G G G . .
  . . . . G B B B . .
  . . . G . . . . . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4-i5, c4-j5]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, _a1, b2, _b2, _b1, _a3, _b3, b1, _c4, _a_1, _c1, _d5, _d1, b_1, a2, b3, _a2, a3]
