format: 1
id: 062xcxzqawaq
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . G . . .
  . . G . B . . . .
  . . . B G G . . .
  . . B . B . . . .
  . . B B B G G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [b7, a7, a8]
difficulty: 2
themes: [double-threat, fork]
game: [a1, a_1, a_2, b_3, _a2, _a_3, _b1, _b_2, _b2, b_1, a2, b2, _a_1, c2]
