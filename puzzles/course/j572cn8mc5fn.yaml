format: 1
id: j572cn8mc5fn
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G G G G B . .
  . . . . B B . . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 1
unique: strict
solution: [b3]
difficulty: 1
themes: [five]
game: [a1, b1, _a1, a2, _b1, _a3, _c1, _a2]
