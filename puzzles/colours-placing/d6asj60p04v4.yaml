format: 1
id: d6asj60p04v4
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B . G . .
  . . B B G . . .
  . . B . . . . .
  . . . G . . . .
  . . . . G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [c6, d5, e6, d2, d1, f6, e5, e8, e3]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, b_1, _b2, _a3, _b1, a4, _a_1]
