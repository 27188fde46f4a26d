format: 1
id: fqn37tg7kgfm
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . . . B . . . .
  . . . . G B . . .
  . . B G . . G . .
  . . . G G . B . .
  . . . . B . B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [c7, f4, b7, a7, f7]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, a_1, a_2, b1, c2, c3, _a2, c4, a3, a4, _a3, _b2]
