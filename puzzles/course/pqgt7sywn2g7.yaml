format: 1
id: pqgt7sywn2g7
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . . B . . .
  . . . G . . .
  . . . G . . .
  . . B G B . .
  . . . G . . .
  . . B . . . .
  . . . . . . .
  . . . . . . .
win_in: 1
unique: strict
solution: [d8]
difficulty: 1
themes: [five]
game: [a1, _a_1, a_2, _a2, a_3, a_4, a_1, b_1]
