format: 1
id: 3kv1nww66p20
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . B . . .
  . . . G . B . .
  . . G G . . . .
  . . . . G . . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [b5, e5, c4, b3, d3, a6, d2, d1, d6]
difficulty: 4
themes: [block-and-attack, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, a2, _a_1, b3, a4, _a2, c1]
