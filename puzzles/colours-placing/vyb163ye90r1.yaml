format: 1
id: vyb163ye90r1
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . . . . .
  . . . . G . . . .
  . . . . B G . . .
  . . G G . . G . .
  . . B B . G B . .
  . . . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [f3, f6, d5, g2, b7]
difficulty: 3
themes: [broken-three, double-threat, open-four, open-three]
game: [a1, b_1, c_1, _a2, d1, a2, c2, c3, _a1, d2, b_2, a_3]
