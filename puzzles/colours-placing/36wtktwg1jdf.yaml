format: 1
id: 36wtktwg1jdf
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B . . . . .
  . . . . . G . . . .
  . . G . B B . . . .
  . . . G . G . G . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [g5, g6, e6, i6, j6, e4, h5, i5, d5]
difficulty: 4
themes: [block-and-attack, counter-threat, double-threat, open-four, open-three, run-of-threes]
game: [a1, _a2, _b3, a2, a3, _a_1, _c2, b4, c3]
