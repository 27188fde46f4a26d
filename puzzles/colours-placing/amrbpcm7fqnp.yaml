format: 1
id: amrbpcm7fqnp
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G B . . .
  . . . G G . . G . .
  . . G B . G . . . .
  . . . . B B . . . .
  . . . B B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f2, f4, e3, g1, b6]
difficulty: 3
themes: [broken-three, double-threat, open-four, open-three]
game: [a1, _a2, b_1, c_1, b2, b3, d1, a4, _b2, _a4, _a1, a3]
