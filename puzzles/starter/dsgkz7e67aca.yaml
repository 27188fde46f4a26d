format: 1
id: dsgkz7e67aca
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B B B . . .
  . . B G G G G . .
  . . . . B . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 1
unique: strict
solution: [h4]
difficulty: 1
game: [a1, _a1, b1, b_1, c1, a_1, d2, b2, d1, c_1]
