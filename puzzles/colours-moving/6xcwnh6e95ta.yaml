format: 1
id: 6xcwnh6e95ta
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . G G . . . .
  . . G . . . B . . . .
  . . . . B . . B . . .
  . . . . G B G B B . .
  . . . B . G B G . . .
  . . . . . . B . . . .
  . . . . . . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [c4-e4, g8-f5, g9-e3, d7-c3, e4-h3]
difficulty: 3
themes: [broken-three, comeback, counter-threat, double-threat, forcing, open-four, split]
game: [a1, b1, c2, _a1, d3, c4, b4, _b2, a3, d5, c5, a4, c6, c7, d4, b5, e4, c1, a1-_a5]
