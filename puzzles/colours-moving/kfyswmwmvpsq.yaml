format: 1
id: kfyswmwmvpsq
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B . B . . .
  . . B . . G . G . .
  . . B B G . . . . .
  . . . G . G . G . .
  . . B B . . B . . .
  . . . G G . B . . .
  . . . . G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f4-e6, e3-e7, h4-g6]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, fork, gap, split, stranding]
game: [a1, _a_1, a2, _b_1, _a_2, _b_3, a_3, _b_4, b_4, a_5, b_2, c_1, d_2, c_5, d_4, _a_3, _a1, c1]
