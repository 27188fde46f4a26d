format: 1
id: v3pc7ege2azd
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B G G . G . . . .
  . . . G B B . . B . .
  . . . . G B B G . . .
  . . . . . G . . B . .
  . . . B G . . G . . .
  . . . . . . . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: strict
solution: [i6-g4, h7-h4, h8-e6, e7-h3, i4-c8]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, forcing, four-three, open-four, right-tile, split, stranding]
game: [a1, b1, c2, b2, d2, e1, e3, f3, g4, f5, f6, c1, g2, d4, d3, c5, b5, c3]
