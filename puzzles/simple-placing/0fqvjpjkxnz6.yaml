format: 1
id: 0fqvjpjkxnz6
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . G . G . . . .
  . . . B . G . . .
  . . . G . G . . .
  . . . B B . B . .
  . . . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [f7, f4, g6, d3, e6, c6, h6]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, a2, b3, b_1, c4, c1, b_2, _a_1, d3, c2, a3]
