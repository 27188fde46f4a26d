format: 2
id: fpr344f7as57
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B G G . . . . .
  . . B G B G . . . .
  . . . G B . G . . .
  . . . . . . . B . .
  . . . . . . . . . .
  . . . . . . . . . .
save_in: 2
solution: [d2]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, b1, c_1, _a_1, b_2, b_1, a_2, _a_2, d1, e2, a_1]
