format: 2
id: rmhdsn6zq7p9
variant: simple
to_move: blue
table: |
  . . . . . . .
  . . . . . . .
  . . G G G . .
  . . G . B . .
  . . B G B . .
  . . B B G . .
  . . . . . . .
  . . . . . . .
save_in: 2
solution: [b3]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, a2, b_1, c1, c_1, a3, b2, b3, c3, c2, a_1]
