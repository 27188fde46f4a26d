format: 1
id: b7p8fb0kv5tw
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B . . . . .
  . . B B . . G . . .
  . . G . . . . G . .
  . . . B . G G . . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [e6, d5, e4, e5, b4, a4, f4]
difficulty: 4
themes: [double-threat, four-three, open-four]
game: [a1, b_1, _a_1, _b_2, _a_3, c_1, a_4, d_2, _b_3, c_3]
