format: 1
id: t0eryhw4fqdw
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . . B . . .
  . . . B G . .
  . . G . G . .
  . . . B G . .
  . . . B . . .
  . . . . B . .
  . . . . . . .
  . . . . . . .
win_in: 3
unique: line
solution: [d5, f5, e3, e2, e7]
difficulty: 2
themes: [block-and-attack, double-threat, forced-block, open-four]
game: [a1, b_1, a2, b_2, a_3, b1, b3, _a_1, a_2]
