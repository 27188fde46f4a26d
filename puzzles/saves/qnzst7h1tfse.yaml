format: 2
id: qnzst7h1tfse
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . . . . . .
  . . . . B . B . . .
  . . B . . G G . . .
  . . . . G B G G . .
  . . G B B B G B . .
  . . . . . G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
save_in: 3
solution: [c5-i5]
difficulty: 3
themes: [block, comeback, right-block, split, tempting-defence]
game: [a1, b_1, b2, a3, a_2, c3, d3, _a1, e2, e3, d1, d_1, _a3, d4, c1, c2, d2, b3, a1-c4]
