format: 1
id: nk90vbw1jqjm
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B . . . B B . .
  . . G B . G . B . .
  . . G B G . . . . .
  . . G G . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [c7, c8, b8]
difficulty: 1
themes: [double-threat, fork]
game: [a1, b_1, _a2, _b2, _c2, c_1, _c3, _b1, _b3, _c_1, _c1, c1]
