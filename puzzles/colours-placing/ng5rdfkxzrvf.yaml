format: 1
id: ng5rdfkxzrvf
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . G . .
  . . . G . . B B . .
  . . . . B G . . . .
  . . G B G B . . . .
  . . G . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [g3, g5, f4, h2, i4, j4, e4]
difficulty: 4
themes: [broken-three, double-threat, four-three, open-four]
game: [a1, _a2, _b3, _b4, _c4, _d4, _e4, _c3, _d2, a2, _e5]
