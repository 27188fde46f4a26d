format: 2
id: rnmjb4qsh17r
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G G G G . .
  . . . B G . . . .
  . . . B . . . . .
  . . . G B B G . .
  . . B G . B . . .
  . . B G B . . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [d5-c10]
difficulty: 2
themes: [counterattack, sacrifice, split, stranding, tempting-defence]
game: [a1, b_1, b2, c_2, c3, a_2, b4, a2, a5, a4, _a4, d2, c2, d_2, _a3, a3, a_1, b_2]
