format: 1
id: 5agbcy61gzng
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . . . G . .
  . . G G . . .
  . . . B G . .
  . . B . . . .
  . . B . B . .
  . . . G B . .
  . . . . . . .
  . . . . . . .
win_in: 3
unique: line
solution: [e4, f4, e2, e1, e6]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, b2, b1, a3, c_1, a4, b5, c4, c2, c5]
