format: 1
id: n9jgrbn0ay33
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G B . G . .
  . . G B B B G . .
  . . . G B G B . .
  . . . B B G . . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 1
unique: strict
solution: [e2]
difficulty: 1
game: [a1, _a1, b_1, b2, _a2, b1, a2, c_1, a_2, c_2, _a_1, a3, c1, _a_2, a_1, _b_1]
