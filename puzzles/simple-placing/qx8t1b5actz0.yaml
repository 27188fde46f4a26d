format: 1
id: qx8t1b5actz0
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B G B . .
  . . . . . G . . .
  . . . . G . B . .
  . . B G . B . . .
  . . . G G . B . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [c7, b8, b7, a7, f7]
difficulty: 2
themes: [double-threat, forcing, four-three, open-four]
game: [a1, _a2, b_1, _b2, _c1, a_2, _a_3, _a_1, _b3, a_3, b2, _b1, b_3]
