format: 1
id: mjkvsr3f7e54
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . B B G G . .
  . . . G B . . .
  . . B G . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [c3, b2, c5, c2, c7]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, _a_1, a2, a_1, b_2, _a2, b_1, b1, c_1]
