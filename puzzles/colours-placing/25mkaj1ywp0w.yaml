format: 1
id: 25mkaj1ywp0w
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B . . . . . . .
  . . B G B . . . . .
  . . B G . B . . . .
  . . G G . . B . . .
  . . . . . . . G . .
  . . . . . G G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [c2, d3, c1]
difficulty: 2
themes: [counter-threat, double-threat, fork]
game: [a1, b_1, a2, c1, _a2, d2, e3, _a_1, d4, _a_2, c4, _a1, a_1]
