format: 1
id: 6d3avntz06h9
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . . . . .
  . . . G . . . .
  . . . . G . . .
  . . . . B B . .
  . . B B . . . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [d8, e7, d6, b2, a1, c6, d9, d10, d5]
difficulty: 4
themes: [counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, a_1, _a2, _a_2, _b2, _b_3, b1, _b3]
