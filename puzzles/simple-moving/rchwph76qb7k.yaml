format: 1
id: rchwph76qb7k
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . . . . . . .
  . . . B . . . . . . .
  . . . . B G . . . . .
  . . . . . G . . . . .
  . . . . B G B B . . .
  . . . G B B . G . . .
  . . . G . G . . B . .
  . . B . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d9-c2, c10-e9, d3-f4, c2-f3]
difficulty: 4
themes: [counter-threat, double-move, extra-move, right-tile, split, stranding]
game: [a1, b_1, c1, b_2, c_3, b_4, b2, a_5, a_6, d_2, e_1, f1, a_1, e_2, c_4, c_1, c_2, _a2]
