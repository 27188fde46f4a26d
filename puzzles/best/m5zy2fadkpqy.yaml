format: 1
id: m5zy2fadkpqy
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . G B B B . . .
  . . . G G . . B . .
  . . G . . . . . . .
  . . . B . . . . . .
  . . . . G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [g6, i4, f5, h7, e6, h3, c8]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, b_1, _a1, c_1, _b2, _a3, a4, d1, _a_1, a_1, b_2]
