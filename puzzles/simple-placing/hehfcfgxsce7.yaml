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
difficulty: 4
themes: [counter-threat, double-threat, quiet-key]
game: [a1, _a2, b2, _a3, c2, _a_1, c3, a_1, _a4, b3]
