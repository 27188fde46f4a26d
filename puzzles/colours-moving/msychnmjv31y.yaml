format: 1
id: msychnmjv31y
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . G G . . .
  . . . G B B G . .
  . . . B G B B . .
  . . B . . . G . .
  . . G G . . . . .
  . . . B G B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [d5-f6, e8-f7, c6-e7, d7-c9, f8-h4]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, forcing, four-three, open-four, right-tile, sacrifice, split, stranding]
game: [a1, b2, _a_1, a_2, _b1, _b_1, _c2, _c3, _c_2, b_1, _b4, _a4, a4, _a_2, b1, _a1, a_1, _b3]
