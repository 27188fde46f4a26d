format: 1
id: 82yz4d6hvmyh
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . . . . .
  . . . . G . . . .
  . . B . G . B . .
  . . B . B G B . .
  . . B G . . . . .
  . . . G . . . . .
  . . G . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [c4, c3, c8]
difficulty: 1
themes: [double-threat, open-four]
game: [a1, b_1, b_2, _a_1, c_1, d_2, b_3, _a1, a_4, d_1, a2, _a_2, _a3]
