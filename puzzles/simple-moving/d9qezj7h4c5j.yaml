format: 1
id: d9qezj7h4c5j
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B . . . .
  . . . . G B . . G . .
  . . . B . G B G B . .
  . . . B . G . B . . .
  . . . G G . B . . . .
  . . B . G G . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d7-f7, c8-g6, i4-f9]
difficulty: 3
themes: [broken-three, counter-threat, double-move, double-threat, fork, right-tile, split, stranding]
game: [a1, b_1, _a1, c_2, _b_1, b_3, a_3, d_3, _a_4, _b_2, c_3, a_4, d_4, b_5, a_2, _b_3, _a_1, _c1]
