format: 1
id: 5a5c170ztwkg
variant: simple
to_move: blue
table: |
  . . . . . . .
  . . . . . . .
  . . G . . . .
  . . B G . . .
  . . B . G . .
  . . B G . . .
  . . B . . . .
  . . . . . . .
  . . . . . . .
win_in: 1
unique: strict
solution: [c8]
difficulty: 1
themes: [five]
game: [a1, b2, a3, c1, a_1, b_1, a2, a_2]
