format: 1
id: yxwv7tjrpdk7
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . . G . . . .
  . . . B G B . .
  . . B B B G . .
  . . . G . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: strict
solution: [g7, h8, e7, h7, c7]
difficulty: 2
themes: [double-threat, forcing]
game: [a1, b1, _a2, c2, a2, c3, c1, a_1, _a_2, a3, b2]
