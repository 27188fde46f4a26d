format: 1
id: r42qpmv1jr6a
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B . . .
  . . B . G B . . .
  . . . B . G G . .
  . . . G B G B . .
  . . . . . . G . .
  . . . . . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [b3, a2, f7]
difficulty: 1
themes: [double-threat, open-four]
game: [a1, b2, _a_1, _b1, _b2, _c_1, b1, a_2, b3, _a2, b4, a_1, a2]
