format: 1
id: qghg93wjsde1
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . . . . . .
  . . . . . . . . . . .
  . . B B G . . . . . .
  . . . B G . . . . . .
  . . B B G . G G . . .
  . . . . . B B B G . .
  . . . G . . G G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d3-d4, d9-d8, c5-d3]
difficulty: 2
themes: [clearance, comeback, double-threat, open-four, split]
game: [a1, _a2, b2, _b2, _c1, _d1, _a1, _e1, _c_1, _d_2, _e2, _e_2, a3, _e_3, _d3, _d_4, _c_2, a2, _c_1-_a3, _e_3-_d_1, _e2-_c_1]
