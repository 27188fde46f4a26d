format: 1
id: exepeyakwq0p
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B G . . . . . .
  . . G . . G . . . .
  . . . B G B B . . .
  . . . . G B B G . .
  . . . G . . G . . .
  . . . G B . . B . .
  . . . B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [d7-e4, d9-d4, d8-e3, e8-e2, c4-e7]
difficulty: 3
themes: [double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, b1, _a2, c_1, _a3, _a4, c2, d3, a_1, _a_1, _b_2, _b_3, _a_3, b_1, b_2, c1, d1, a3]
