format: 1
id: 6ef49wkf3k4w
variant: simple
to_move: blue
table: |
  . . . . . . .
  . . . . . . .
  . . . . G . .
  . . G . B . .
  . . . G . . .
  . . B G . . .
  . . B . G . .
  . . B . B . .
  . . . G . . .
  . . . . . . .
  . . . . . . .
win_in: 2
unique: strict
solution: [c9, c10, c5]
difficulty: 1
themes: [double-threat]
game: [a1, a2, _a_1, _b1, _a_2, a_3, a_4, _b2, _a3, _b_1, _b_3]
