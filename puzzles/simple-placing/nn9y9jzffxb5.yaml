format: 1
id: nn9y9jzffxb5
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G . . . . . .
  . . . . G . . . . .
  . . . . B G . G . .
  . . . . . B G G . .
  . . . . . B B B . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [c2, e7, h8, i9, d4]
difficulty: 2
themes: [double-threat, forced-block, open-four]
game: [a1, a2, _a_1, b3, c2, a3, _b_2, _a4, _c_2, c3, c1, _a1, b2]
