format: 2
id: wzn7xeq8vs9g
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . G B G G . .
  . . G G B . . .
  . . B B B . . .
  . . . . . . . .
  . . . . . . . .
save_in: 2
solution: [f6]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, _a1, _a_1, b_1, _b_2, _b1, _b2, a_1, _a2, _b_1, a2]
