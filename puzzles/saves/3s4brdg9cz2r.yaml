format: 2
id: 3s4brdg9cz2r
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . . . . .
  . . G . G . B . .
  . . G B B G . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 3
solution: [c2]
difficulty: 3
themes: [block, right-block, tempting-defence]
game: [a1, a2, _a_1, _a3, b2, c1, _b1, _a2, _b2]
