format: 1
id: vn2ctftr9xj5
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B G . .
  . . G B . B . .
  . . . B G G . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [d2, g5, d3, d6, d1]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, _a1, b_1, c_1, c1, c2, a2, b2]
