format: 1
id: r7g65zz0nq8q
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G G . . .
  . . . . . G B . G . .
  . . B G G . B . B . .
  . . B B G B . G B . .
  . . . . . . . G B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [h6-e3, i5-e4, h7-f3, i7-i3, i4-d3]
difficulty: 5
themes: [broken-three, double-threat, open-four, right-tile, sacrifice, split, two-threes]
game: [a1, _a2, b2, _a3, a4, _b4, _c4, b5, _d3, _d4, a5, _e3, _a1, b3, _b2, b4, _c3, _e4]
