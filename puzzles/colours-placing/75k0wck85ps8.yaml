format: 1
id: 75k0wck85ps8
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . . . B . .
  . . . . B . .
  . . . . B . .
  . . . . G . .
  . . . B . . .
  . . G . G . .
  . . G . . . .
  . . . . . . .
  . . . . . . .
win_in: 5
unique: line
solution: [f6, d8, c6, e2, e1, d6, c7, c10, c5]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a_1, a_2, a_3, _b1, a_4, _b2, a_5]
