format: 1
id: ht94qprx0c9y
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . G B B . . .
  . . . . B . . .
  . . . . G . . .
  . . . . . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 2
unique: strict
solution: [d4, b2, g7]
difficulty: 1
themes: [broken-three, double-threat, open-four]
game: [a1, a_1, b2, _a_2, _b_2, a_2]
