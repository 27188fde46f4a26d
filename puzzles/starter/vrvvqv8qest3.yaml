format: 1
id: vrvvqv8qest3
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . B G G G . . .
  . . . B B B B G . .
  . . B . G G B . . .
  . . . . . . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 1
unique: strict
solution: [c5]
difficulty: 1
game: [a1, b2, a3, c3, d2, a2, b1, _a2, b3, _b3, c1, _a1, c4, c2, b_1]
