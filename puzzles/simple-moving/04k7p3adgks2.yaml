format: 1
id: 04k7p3adgks2
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B B B . G . . .
  . . . . G B B G . .
  . . . . G G G . . .
  . . B G B B . . . .
  . . G . . B G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d6-h5, c6-i5, c7-d5]
difficulty: 2
themes: [double-move, double-threat, open-four, right-tile, sacrifice, split, stranding]
game: [a1, a_1, a2, b3, c4, b1, _a3, _a_1, _b4, _b_1, c_1, c1, b2, a3, d1, _b3, c2, b4]
