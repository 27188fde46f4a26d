format: 1
id: fe68pkmdbemt
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B G . . . . .
  . . . . . B . . . .
  . . G . B . B . . .
  . . . G G . B . . .
  . . . . . . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [e4, g4, f5, c2, h5, i5, d5]
difficulty: 4
themes: [broken-three, double-threat, four-three, open-four]
game: [a1, _a2, b_1, _b1, c1, a_2, c2, d3, _a_2, a2]
