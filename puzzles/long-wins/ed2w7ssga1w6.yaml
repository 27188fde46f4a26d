format: 1
id: ed2w7ssga1w6
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B . . . B . . .
  . . . G . . . . B . .
  . . . G B B . G . . .
  . . . G . G . . . . .
  . . B . . G G B . . .
  . . G . . B B . . . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 4
unique: line
solution: [i4-g6, d4-e4, h3-i8, d6-j9, c7-h8, c8-e8, d3-j8]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, four-three, open-four, split]
game: [a1, a2, a_1, _a_2, _b_1, _c1, _b_3, b2, c3, c1, c_1, a_2, _b_2, _b_4, c_2, d_3, _c2, c_4, c_1-b1]
