format: 2
id: vh5kybt4yrv2
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B . G . . .
  . . . . . G B . . . .
  . . . . B B G B . . .
  . . . . B . G G G . .
  . . . B . . . . . . .
  . . G . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 2
solution: [e2]
difficulty: 2
themes: [counterattack, tempting-defence]
game: [a1, b_1, _a2, a2, _b3, a3, _c4, _d5, _b2, b3, _a_1, c3, b2, _a1]
