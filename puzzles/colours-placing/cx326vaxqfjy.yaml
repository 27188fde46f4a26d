format: 1
id: cx326vaxqfjy
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . . B . . .
  . . . G B . . .
  . . G G . G . .
  . . . B . . . .
  . . . . B B . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [e6, e7, c8, f5, d8, g8, b8]
difficulty: 2
themes: [block-and-attack, broken-three, double-threat, open-four, tempo, two-threes]
game: [a1, _a2, a2, _b3, _a4, b3, a5, a_1, b5, _a3]
