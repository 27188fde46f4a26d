format: 1
id: 9nzhg8cajj4v
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . . . . .
  . . . B G . G . . .
  . . . . . . G G . .
  . . . B . G G . . .
  . . . B G G . . . .
  . . B . B . . . . .
  . . . B B . . . . .
  . . . G . B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d3-d5, h5-d8, c8-d3]
difficulty: 2
themes: [broken-three, clearance, comeback, counter-threat, double-threat, open-four, split]
game: [a1, _a_1, b1, _a1, a_2, _a_3, c_1, _b2, c_2, _a3, b_1, a3, a_3, b4, c_3, a2, _a4, _a_4, a_2-d_2]
