format: 1
id: 6ys4mj979ax9
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B B . . .
  . . . . G . G G . .
  . . . . G . . . . .
  . . . B B . . G . .
  . . G . G G B . . .
  . . B B B G . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f3-d7, h4-d9, g3-b9, g4-f5, h8-a10]
difficulty: 3
themes: [double-threat, open-four, right-tile, split, stranding, two-threes]
game: [a1, b1, c_1, a_1, _a_2, a_3, a_2, a_4, b_5, c_4, c_5, d_2, _a1, _b_1, _b1, b_1, d1, d_4]
