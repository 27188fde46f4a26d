format: 1
id: 0zyz58mx5pnh
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G B B G . . . .
  . . . . . . B . . .
  . . B B B G G . . .
  . . . B . G G . . .
  . . . . . . G G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4, d2, d7]
difficulty: 2
themes: [broken-three, double-threat, open-four]
game: [a1, b_1, a2, _a1, b3, _b1, c3, _c1, a_2, _a_2, b1, _b_2, _c_2, _b2, b2]
