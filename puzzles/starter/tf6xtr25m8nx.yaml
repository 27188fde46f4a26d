format: 1
id: tf6xtr25m8nx
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B B G . . .
  . . . . G G . .
  . . . B . . . .
  . . . G . . . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [e5, g3, e2, e1, e6]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, _a2, _a3, _a_1, b1, _b_1, a_1, a4]
