format: 1
id: 7tfehry715nb
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B G . .
  . . . . B B G . .
  . . . B B B B . .
  . . . B G G G . .
  . . B . . G G . .
  . . . . . . G . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [g8-h6, f9-i6]
difficulty: 2
themes: [double-move, extra-move, sacrifice, split]
game: [a1, _a_1, b2, a_2, c3, b_3, c_2, _a1, b1, _b2, c_3, b_1, b4, c_1, c1, b_2, c2, a_1]
