format: 1
id: 70wzemdaptv9
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . G B . . .
  . . B . G . . G . .
  . . . . B G . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f4, f2, g4, i4, d4]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b2, _a2, c1, d1, e2, e3, c3, b3]
