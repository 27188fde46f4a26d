format: 1
id: 7jm7x7fyw7mk
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . G . . . .
  . . . . . . . B . . . .
  . . . . . B B . G . . .
  . . . . . G . B G . . .
  . . G . G B B G . . . .
  . . . B . B . B G G . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 3
unique: strict
solution: [h4-g8, h3-e8, d8-g6, c7-g9, f8-g4]
difficulty: 2
themes: [broken-three, double-move, double-threat, forcing, four-three, open-four, split, stranding]
game: [a1, a2, a3, b3, _a_1, b1, a_2, a_3, _a2, c3, _b2, _c2, _b3, b_1, _d3, _b1, _b_1, _e2]
