format: 2
id: fsgq17084jn9
variant: simple
to_move: blue
table: |
  . . . . . . .
  . . . . . . .
  . . . B . . .
  . . . G B . .
  . . . . G . .
  . . G G G . .
  . . B B . . .
  . . . . . . .
  . . . . . . .
save_in: 3
solution: [f6]
difficulty: 3
themes: [block, right-block, tempting-defence]
game: [a1, _a2, a_1, a_2, _a_2, _a_3, _a1, _b2, _b1]
