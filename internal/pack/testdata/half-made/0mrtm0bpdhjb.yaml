format: 1
id: 0mrtm0bpdhjb
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . . B . G B B . .
  . . B . G . G B . .
  . . . B . . G . . .
  . . . . . G . . . .
  . . . . . . G G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f6, g7, f5, f8, h8-f3]
difficulty: 4
themes: [broken-three, double-threat, last-tile, open-four, open-three]
game: [a1, b_1, b2, c2, _a2, _b3, b3, _b1, a4, _c2, b5, b1, c5, c1]
