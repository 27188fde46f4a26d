format: 1
id: szayerc42vkd
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . B B . B . .
  . . . B B G . .
  . . B G G G . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: strict
solution: [g6, h6, e4, c2, h7]
difficulty: 1
themes: [block-and-attack, broken-three, double-threat, forcing, four-three, open-four]
game: [a1, a2, _a_1, b2, _b_1, _a_2, b_1, _a2, _b2, b1, _a1]
