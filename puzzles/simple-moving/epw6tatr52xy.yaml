format: 1
id: epw6tatr52xy
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G G B . . .
  . . B . G . B . .
  . . . G B B . . .
  . . B . B G B . .
  . . G G B G . . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [f3-h7, f8-h3, g6-e8, h7-e9]
difficulty: 5
themes: [double-move, extra-move, right-tile, split]
game: [a1, b2, c1, d2, d_1, c_2, d_3, d3, c2, d1, e1, b_3, a_2, a2, e_2, c_3, c_1, b_1]
