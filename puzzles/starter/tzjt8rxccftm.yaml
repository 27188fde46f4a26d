format: 1
id: tzjt8rxccftm
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B B . . . . .
  . . G . G B . G . .
  . . . . . G B . . .
  . . . . B B G G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [h7, i8, h5, h3, h8]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, _a2, _a_1, b1, c_1, _b_2, _c_1, _a_2, b2, a2, c2, a_1]
