format: 1
id: kdtfwh24jzcf
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . G G B . . . . .
  . . . B B . . . . .
  . . B B G G . . . .
  . . . G B B B G . .
  . . . G B . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f7-c5, f6-f5, g7-b4, g8-f8, e8-a3]
difficulty: 3
themes: [double-move, double-threat, open-four, right-tile, split, two-threes]
game: [a1, b2, a2, c2, d3, e3, _a2, _a_1, b_1, a3, b4, a_1, b1, a4, c3, c_2, b3, d4]
