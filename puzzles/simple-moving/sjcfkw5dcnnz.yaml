format: 1
id: sjcfkw5dcnnz
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . . . G . . .
  . . G . . . G . .
  . . B B G B . . .
  . . B G . B . . .
  . . . . G . G . .
  . . . B G G . . .
  . . . B B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [g8-f5, d6-c8, f4-e5, e3-d5, c5-e7]
difficulty: 4
themes: [double-move, double-threat, fork, gap, pinned-tile, right-tile, split, stranding]
game: [a1, _a_1, b2, _a1, b3, a4, _a_2, b4, b_1, c_1, d_2, a3, c_3, b_4, c3, a_1, d2, c1]
