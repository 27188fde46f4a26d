format: 1
id: 8qtq2hwqn33v
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . G . .
  . . . . . B . . .
  . . . G B . . . .
  . . . B G . . . .
  . . B . G G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 1
unique: strict
solution: [b8]
difficulty: 1
themes: [five]
game: [a1, a_1, _a_1, b_2, a2, _a1, c_3, _b2, b2]
