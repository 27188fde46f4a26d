format: 1
id: ahxq822n9bpj
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . G . . . .
  . . . G B . .
  . . . . B . .
  . . B G . . .
  . . B . G . .
  . . . . . . .
  . . . . . . .
win_in: 5
unique: line
solution: [c5, b4, e3, f2, d3, f3, d5, d2, d7]
difficulty: 2
themes: [block-and-attack, broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, b2, b_2, a_2, _a2, _a_3, _a1]
