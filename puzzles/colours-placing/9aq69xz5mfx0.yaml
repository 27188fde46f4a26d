format: 1
id: 9aq69xz5mfx0
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G B . . . .
  . . G . G B B . .
  . . . . B B . . .
  . . B G . . B . .
  . . . G G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [b4, d4, c5, a3, f8]
difficulty: 3
themes: [broken-three, double-threat, open-four, open-three]
game: [a1, _a2, b1, a3, b_1, a_1, c2, _a_2, c_1, _b_1, a_2, _a3, _b2]
