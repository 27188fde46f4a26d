format: 1
id: faqee961cner
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . . . B G . .
  . . . B . . . .
  . . G B . . . .
  . . . G G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [e6, d4, e8, d3, d2, g2, h1, b5, e9, e10, d7-e5]
difficulty: 5
themes: [counter-threat, double-threat, last-tile, open-four, quiet-key, two-threes]
game: [a1, b_1, b2, c_2, d_2, b1, c2, d_3]
