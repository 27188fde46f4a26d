format: 1
id: ywg8xd0vhjk2
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B . B . . . . .
  . . G . . B . . . .
  . . . . B . . . . .
  . . . B . G . . . .
  . . . . . B G . . .
  . . B B G . G G . .
  . . . B G G . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [c4-i9, c3-g9, e9-j10]
difficulty: 2
themes: [comeback, double-threat, fork, split]
game: [a1, b2, b3, c4, _a2, b5, _b1, a5, _a4, _b_1, _b_2, d4, b_1, d5, a_2, a4, _a5, c3, _b1-_b4]
