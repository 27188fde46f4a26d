format: 2
id: 8hxv1qrv4ss7
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . B G . .
  . . . G B G . .
  . . B B G G . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
save_in: 2
solution: [f6]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, a_1, b_2, _a1, b1, _b1, _a_1, _a2, _b_2, a_2, b_1]
