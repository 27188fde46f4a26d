format: 2
id: xb9bk50s6b7q
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G B . . G . . .
  . . B B G B . B . .
  . . . B G . G . . .
  . . . G G . G B . .
  . . . . . . . . . .
  . . . . . . . . . .
save_in: 2
solution: [d2]
difficulty: 2
themes: [counterattack, tempting-defence]
game: [a1, b1, c2, d2, e3, f4, c3, b3, e4, a2, e1, b2, b4, f2, c4]
