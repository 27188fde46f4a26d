format: 2
id: 9kmwcp3qjhn4
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . B G G B . . .
  . . B G . G B B G . .
  . . B . . . G B . . .
  . . G . . B B . . . .
  . . . . . . . . . . .
  . . . G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 3
solution: [d8-h6]
difficulty: 3
themes: [block, comeback, right-block, split, tempting-defence]
game: [a1, _a_1, _b1, _c1, b2, _c2, _c3, c2, _b4, b3, _b5, c1, d1, c_1, b_1, a3, _c_1, b1, _b4-a_1]
