format: 1
id: 112h0qvacqn2
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . B . . .
  . . B . B . B . B . .
  . . . G B G B B . . .
  . . . G G G . . . . .
  . . . . G G G B . . .
  . . . . . . . . G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7-f4, i8-h4, h3-d4]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, gap, right-tile, sacrifice, split, stranding]
game: [a1, b2, c1, d2, e1, c3, f2, d3, g1, e4, f4, g5, f_1, d4, c2, b3, e2, c4]
