format: 2
id: s52eay54v20y
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G B B B . .
  . . . G . G . .
  . . . B G . . .
  . . . G . . . .
  . . . . . . . .
  . . . . . . . .
save_in: 2
solution: [g3]
difficulty: 2
themes: [block, block-and-attack, right-block, tempting-defence]
game: [a1, a_1, a_2, b_3, b_1, a_3, _a_3, c_3, c_2]
