format: 1
id: rfmasmfhxzqz
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . B . .
  . . . G . . G G . .
  . . B . . G . . . .
  . . . G G G B . . .
  . . B . . B G . . .
  . . . . B . B B . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6-f4, c5-e4, d6-f2]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, sacrifice, split, stranding]
game: [a1, b2, b3, c4, _a2, b5, _b2, _c3, b_1, b4, a2, c_2, c_1, _c1, _b_1, a3, a_2, _a4]
