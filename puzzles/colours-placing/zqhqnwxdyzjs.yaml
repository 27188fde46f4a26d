format: 1
id: zqhqnwxdyzjs
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . . B . B . . .
  . . . G . . . . .
  . . . . G . . . .
  . . G B B . B . .
  . . G G . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [f6, f7, e5, h8, c3]
difficulty: 3
themes: [broken-three, double-threat, open-four, open-three]
game: [a1, a_1, _a1, _b2, b2, _a_2, _a_3, a_4, b_3, _a2, c1, _b1]
