format: 1
id: 9k4hfwtd21f0
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G B . G . .
  . . . . . . B B . .
  . . . G B G G . . .
  . . . . . G B . . .
  . . B G . G . . . .
  . . G . . B . . . .
  . . . B B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e9-f4, d7-e4, d9-d6, e3-g3, f8-b8]
difficulty: 3
themes: [broken-three, double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, a_1, _a2, a_2, _b2, a_3, b_4, _c1, c_4, _b_1, _c_1, c_5, _a_3, _b_3, a_5, _a_5, b_2, b_3]
