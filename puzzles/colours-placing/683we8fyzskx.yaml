format: 1
id: 683we8fyzskx
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . G G . .
  . . . B B . . . .
  . . . B . B . . .
  . . . . . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [e3, g5, g4, f4, e6, d7, e5, e7, e2]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b_1, _a1, _b_1, b2, c3, _a2, c_1]
