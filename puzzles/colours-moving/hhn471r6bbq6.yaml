format: 1
id: hhn471r6bbq6
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B G . . . . . .
  . . . . B . . G . .
  . . . G B B B . . .
  . . G . . . G B . .
  . . G G . . B . . .
  . . G . . . . . . .
  . . . B G . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g9-i5, c8-h5, d9-j4, e9-k3, g5-f8]
difficulty: 3
themes: [comeback, double-threat, forcing, four-three, open-four, split]
game: [a1, _a2, b2, _b3, c2, _a4, d3, _b5, _a6, _a_1, _b_1, d1, c4, a6, d5, c3, c6, _b4, d5-a2]
