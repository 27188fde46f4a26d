format: 1
id: twrkrh8323vh
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G . . .
  . . . . . B G . . .
  . . B . B . B . . .
  . . . G G . . G . .
  . . . . . B B G . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f6, d4, f5, d5, f3]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, b2, _a1, c2, d1, c_1, d2, b_2, c_3, _b_1, c_2, a_1, b3]
