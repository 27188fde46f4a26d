format: 1
id: rrbaj5sw1mp0
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G . . . .
  . . . G . G . . . . .
  . . . . . G G . B . .
  . . G G B . . B . . .
  . . B G . . . B . . .
  . . B . . G B B . . .
  . . . . . . B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d4-e5, h7-h2, f8-d5, g9-c5, d7-h5]
difficulty: 3
themes: [broken-three, comeback, double-threat, forcing, four-three, open-four, split]
game: [a1, _a2, b2, c1, _a3, d1, e2, a_1, e3, c_1, d4, a3, _a4, d_2, f1, c4, d5, a2, a1-e4]
