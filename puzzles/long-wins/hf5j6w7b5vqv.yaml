format: 1
id: hf5j6w7b5vqv
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . B B . .
  . . . B G . G . .
  . . . B . . . . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [f5, e5, e3, h3, f2, e7, e8, c5, f4, f6, d5-f1]
difficulty: 5
themes: [block-and-attack, broken-three, counter-threat, double-threat, last-tile, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, _a_1, a2, b1, c_1, b3, d_1, d1]
