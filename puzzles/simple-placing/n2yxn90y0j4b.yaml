format: 1
id: n2yxn90y0j4b
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G G . . . . .
  . . . . G . . . .
  . . . . B B . . .
  . . . . . G . . .
  . . . . . . B . .
  . . . . . . B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [g5, d5, g6, g4, g9]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, b2, c3, a_1, c4, _a_2, b1, _b_2]
