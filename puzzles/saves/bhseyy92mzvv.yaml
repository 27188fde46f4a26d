format: 2
id: bhseyy92mzvv
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . . G . . . .
  . . . B G . . .
  . . G . B G . .
  . . . B B B . .
  . . . G . . . .
  . . . . . . . .
  . . . . . . . .
save_in: 2
solution: [g7]
difficulty: 2
themes: [block, block-and-attack, right-block, tempting-defence]
game: [a1, a_1, b2, b1, a3, a4, _a_2, _a2, c3, c2, b3]
