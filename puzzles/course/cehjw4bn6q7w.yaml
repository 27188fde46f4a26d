format: 2
id: cehjw4bn6q7w
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . B B B . . . .
  . . . G . B . . .
  . . . . G B G . .
  . . . . . B G . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [f4]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, b2, c1, c_1, b1, c3, d4, e4, d2, e3, d3]
