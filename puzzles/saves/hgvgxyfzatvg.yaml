format: 2
id: hgvgxyfzatvg
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . . . B . .
  . . . B . . .
  . . . G G . .
  . . B B B . .
  . . . G G . .
  . . . . . . .
  . . . . . . .
save_in: 3
solution: [b6]
difficulty: 3
themes: [block, right-block, tempting-defence]
game: [a1, _a_1, _b1, a2, _a_2, a_1, a_3, _a2, _a1]
