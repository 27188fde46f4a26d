format: 2
id: bq7ghff3g61r
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . G G . G . .
  . . B . G B G B . . .
  . . . B . . . . . . .
  . . . B B . G G . . .
  . . . G . . G . . . .
  . . . B B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 2
solution: [h4-g5]
difficulty: 3
themes: [block, right-tile, split, tempting-defence]
game: [a1, _a2, b_1, _a3, _a4, a5, c1, d1, e2, _a5, d3, _a_1, c4, a3, c3, _b1, e_1, b1, e2-c_1]
