format: 1
id: k329cp3nd1rj
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . . . G . . . .
  . . . G B . . . .
  . . . . B B . . .
  . . B B . B G . .
  . . . . B . . . .
  . . . G . G . . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [e7, b7, e9]
difficulty: 2
themes: [double-threat, fork]
game: [a1, a_1, b2, _a1, b3, a_2, a4, c3, _a3, _a5, a2, a6, _b3, b5]
