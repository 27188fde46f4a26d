format: 1
id: 85vf0dzh707t
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B G . G . . . .
  . . . . B . . . . .
  . . G B . G . B . .
  . . B . B . G . . .
  . . . . . G B . . .
  . . . . B G . B . .
  . . . . G . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [d5-e5, c5-e7, c6-f6, e9-d4, e8-i9]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, forcing, four-three, open-four, right-tile, sacrifice, split, stranding]
game: [a1, b_1, a_2, c_2, d_3, b1, _a_3, c2, a_4, b_5, d1, _a_5, _b_5, a2, _b_2, b_3, c_1, _b_3]
