format: 1
id: vtwtkcr7w9r7
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B . . . .
  . . . B . . . G G . .
  . . . . . B B B G . .
  . . . G . G . . G . .
  . . B . B G B . . . .
  . . . . B G . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d4-e5, d6-d5, c7-e6, h8-e4, g7-e9]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, four-three, open-four, split]
game: [a1, b2, b_1, c_1, b3, d_1, e1, d2, e3, a4, _a3, _a1, b5, _b4, b4, c4, d5, a5, b_1-e2, d_1-c2, a1-d1]
