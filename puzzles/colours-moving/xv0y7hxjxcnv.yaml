format: 1
id: xv0y7hxjxcnv
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . . G G . . . . .
  . . . B B . B G . .
  . . G B . B . . . .
  . . G . . G . G . .
  . . . B . . B . . .
  . . G . . G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g3-e7, f7-h4, g8-f8, h7-c5, e5-h10]
difficulty: 3
themes: [broken-three, comeback, counter-threat, double-threat, forcing, four-three, open-four, split]
game: [a1, b_1, b_2, c_1, a2, d1, d2, e3, f2, b3, a4, e_1, d4, e4, e_2, e_3, c_2, b1, e_2-f_1]
