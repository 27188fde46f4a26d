format: 1
id: hehfcfgxsce7
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G G . . . .
  . . . B . . . .
  . . G . B B . .
  . . G . G B . .
  . . B . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f4, c4, c2, f7, d6, g3, b8]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, two-threes]
game: [a1, _a2, b2, _a3, c2, _a_1, c3, a_1, _a4, b3]
