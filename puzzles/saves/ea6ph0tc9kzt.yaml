format: 2
id: ea6ph0tc9kzt
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . G B . .
  . . B G B G . .
  . . B B G . . .
  . . . . G . . .
  . . . . . . . .
  . . . . . . . .
save_in: 2
solution: [c6]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, b1, _a_1, c_1, _a1, b2, b_1, b_2, c_2, a_1, _a_2]
