format: 1
id: 1zqsz2vtgby7
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . B . .
  . . . . B . B G . .
  . . G . G . B . . .
  . . . B B . . G . .
  . . . . B G G G . .
  . . . . G B . . . .
  . . . . . B . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h9-h5, d6-h8, c5-g6, g4-i4, h4-d9]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, four-three, open-four, split]
game: [a1, b2, a_1, a3, _a4, b_1, _b3, _b4, _c2, _d1, _a5, b3, a6, _b1, _b_1, b5, _b2, _a3, a6-b_2]
