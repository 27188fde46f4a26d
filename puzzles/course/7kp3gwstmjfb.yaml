format: 2
id: 7kp3gwstmjfb
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . B . .
  . . . . . G . . .
  . . B B G . . . .
  . . . G B . . . .
  . . G . . . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 1
solution: [b8]
difficulty: 1
themes: [block, forced-block]
game: [a1, a_1, _a_1, b_2, _b_1, _a1, c_3, _b2]
