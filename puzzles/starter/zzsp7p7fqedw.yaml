format: 1
id: zzsp7p7fqedw
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . G G G B . .
  . . G B B B . .
  . . . G B . . .
  . . . . G . . .
  . . . . . B . .
  . . . . . . . .
  . . . . . . . .
win_in: 2
unique: strict
solution: [b4, a3, a4]
difficulty: 1
themes: [double-threat, fork]
game: [a1, _a2, a2, a3, b4, _b1, _a1, _a_1, b_1, _b_1, a_2, a_1, b1]
