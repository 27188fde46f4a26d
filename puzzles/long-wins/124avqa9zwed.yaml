format: 1
id: 124avqa9zwed
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G G . .
  . . . . . B . .
  . . G B . G . .
  . . . . B B . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [d4, d3, c3, e5, c4, g3, h3, b3, e4, b4, e6-g4]
difficulty: 5
themes: [block-and-attack, broken-three, counter-threat, double-threat, last-tile, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, _a1, b2, c1, c_1, c_2, c2, b_2]
