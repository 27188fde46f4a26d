format: 2
id: d1jjqqgggv8m
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . G . . .
  . . . B . G B . .
  . . . B G B . . .
  . . . . B G . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 3
solution: [d7]
difficulty: 3
themes: [block, right-block, tempting-defence]
game: [a1, b1, _a2, _b1, _c_1, _b2, a3, _a3, a_1, a2]
