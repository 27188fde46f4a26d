format: 1
id: 3hkvpkvhg0nv
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B . . . . .
  . . . B B G B . . .
  . . G . G . G . . .
  . . . . G . . G . .
  . . . . . G . . . .
  . . . . . B B . . .
  . . . . . B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f6, f5, g6, d6, f4-i6]
difficulty: 4
themes: [broken-three, double-threat, last-tile, open-four, open-three]
game: [a1, a2, _a_1, a3, _a_2, _a_3, a_3, b2, b_2, _a_4, c_1, _b_3, _c_2, b_3]
