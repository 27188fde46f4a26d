format: 1
id: v3ka5cwjqc9h
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . B G . . B . . .
  . . . G B B . B . .
  . . . . G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [d6, d3, c6, g5, i5, b6, e4, b7, g2]
difficulty: 5
themes: [counter-threat, double-threat, quiet-key]
game: [a1, _a2, b_1, _b1, c1, a_2, _c_1, _b_1, _a1]
