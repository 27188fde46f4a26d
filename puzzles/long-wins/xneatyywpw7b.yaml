format: 1
id: xneatyywpw7b
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . . B B . . .
  . . G . . G . .
  . . . . . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [e3, d5, e5, e2, f4, c4, g3, h2, f3, c3, h3]
difficulty: 5
themes: [block-and-attack, broken-three, double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b2, _a_1, b3, _a1, _b2]
