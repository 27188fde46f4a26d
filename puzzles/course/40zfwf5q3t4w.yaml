format: 2
id: 40zfwf5q3t4w
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . B . . .
  . . B G B . G . .
  . . . G B G . . .
  . . . G G . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [d7]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, b1, c2, _a1, b3, c_1, d1, a_1, a3, b2, a2]
