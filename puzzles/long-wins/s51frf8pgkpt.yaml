format: 1
id: s51frf8pgkpt
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G G . . .
  . . B B . . . .
  . . . B . . . .
  . . . B G G . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [e4, e5, f5, d7, d8, g6, f3, g3, f4, f2, e3-f7]
difficulty: 4
themes: [block-and-attack, broken-three, counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, a2, b1, a3, b4, _a2, c4, a4]
