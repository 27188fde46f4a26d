format: 1
id: h1wpjf7p6wvv
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . B . .
  . . . . B . G B . .
  . . G . G G B G . .
  . . G B . G G . . .
  . . . B . . . B . .
  . . . . . . B . . .
  . . . . . B G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g6-f3, f9-f4, g9-e2, g8-i6, f6-d1]
difficulty: 3
themes: [double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, _a2, b2, _a3, c2, d3, _b2, c4, _b1, b5, d1, d_1, c_1, a_1, c5, c1, b1, d_2]
