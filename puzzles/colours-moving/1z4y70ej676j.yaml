format: 1
id: 1z4y70ej676j
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . G B . . . .
  . . B G . B G . . . .
  . . . . G . . . . . .
  . . . . . B . B G . .
  . . . . . B . B . . .
  . . . . . . G B G . .
  . . . . . . B G G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [f4-i7, g4-f10, g3-g7, f3-e7, c4-j7]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, _a_1, a2, _b_2, _c_2, b3, c2, d3, a_2, d1, b4, c4, c3, d4, c1, a_3, b_3, b_2]
