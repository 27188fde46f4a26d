format: 1
id: gbqp2c3qj2z0
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . B G G . . .
  . . B G . . . .
  . . G B B . . .
  . . G B . G . .
  . . G G B G . .
  . . B B . . . .
  . . B . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [d8-e6, d3-e8, c8-b3, c9-a2]
difficulty: 4
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, b2, a3, b3, _a4, _a_1, _b4, _a_2, _b_2, _a3, _a1, _b3, _b_1, _b1, _a2, _b2, _b5, a_2]
