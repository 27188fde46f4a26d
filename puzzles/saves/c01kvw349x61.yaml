format: 2
id: c01kvw349x61
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B . . . .
  . . . . . G . . . . .
  . . B B G G G G B . .
  . . . G B B G . . . .
  . . B B G B . . . . .
  . . . . . . . . . . .
  . . . . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 3
solution: [e9-c4]
difficulty: 3
themes: [block, comeback, right-block, split, tempting-defence]
game: [a1, b2, c2, d1, a3, d_1, e_2, c3, d4, e1, b1, c1, d2, c5, b3, e2, d3, f1, d4-g1]
