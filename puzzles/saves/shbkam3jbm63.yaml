format: 2
id: shbkam3jbm63
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . . B . G . .
  . . B . G . . .
  . . . B B . . .
  . . . G G . . .
  . . . . . . . .
  . . . . . . . .
save_in: 3
solution: [b6]
difficulty: 3
themes: [block, right-block, tempting-defence]
game: [a1, a_1, _a1, b_2, a_3, _a2, _b_1, a2, _a_2]
