format: 2
id: 010qnchxknsc
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . . . . G . . .
  . . G . B G B . .
  . . . B . G B . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 3
solution: [f3]
difficulty: 3
themes: [block, right-block, tempting-defence]
game: [a1, _a2, a2, _b3, _c2, b3, a3, b2, _a_1]
