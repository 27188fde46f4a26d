format: 1
id: 08pgcrs810aw
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . . . . .
  . . . B . . . . . .
  . . . G . B . . . .
  . . G G B B . . . .
  . . . G B . B . . .
  . . . . . . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [e5, c3, e8, e9, e4]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, _a_1, b_1, _a_2, c1, d2, a_1, _b_1, b_2, _a1, _a_3, a_4]
