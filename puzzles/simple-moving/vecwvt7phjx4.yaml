format: 1
id: vecwvt7phjx4
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . B B . . . .
  . . G B G . G B . .
  . . . G B B G . . .
  . . B . . . G . . .
  . . . G . B . G . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [c7-f7, d8-f5, c9-g8, c5-c4, f8-h9]
difficulty: 3
themes: [block-and-attack, broken-three, double-move, double-threat, forcing, four-three, open-four, right-tile, split, stranding]
game: [a1, b2, _a1, b3, _b2, b4, a5, c5, _a3, _b3, c2, _a2, _c4, _b5, _c6, _c2, a3, a_1]
