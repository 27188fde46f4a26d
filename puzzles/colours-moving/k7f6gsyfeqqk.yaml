format: 1
id: k7f6gsyfeqqk
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . . G . . . . .
  . . . B . . B G . . .
  . . . . B G G G . . .
  . . . . . . B . . . .
  . . . B . G . B G . .
  . . G B G . . . . . .
  . . . B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [e8-f6, d9-f4, c8-i3, d7-j2, f7-e7]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, forcing, four-three, open-four, right-tile, split, stranding]
game: [a1, _a1, b_1, c_2, b_3, c_4, b_5, _a_1, _b1, a_3, d_4, _a_4, c_3, _a2, d_3, d_1, e_1, _b_5]
