format: 1
id: 9ctrhs1nnwy8
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . G G . B . .
  . . B B . . . . .
  . . . . G . . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [f6, e7, e5, c3, g3, g7, e3, e2, h3, i3, e4-d3]
difficulty: 5
themes: [double-threat, four-three, last-tile, open-four, quiet-key]
game: [a1, b2, _a2, _b3, _a4, _b5, _b2, _c3]
