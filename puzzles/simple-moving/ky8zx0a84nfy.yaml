format: 1
id: ky8zx0a84nfy
variant: simple
to_move: green
table: |
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . G B G . B G B . . . .
  . . . . . G . G B B . . .
  . . . . . . G G G B B . .
  . . . . . G . B . B . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [g5-h2, f6-h1]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, b2, a3, c3, _a3, c4, _b2, a4, _c1, _d1, _e1, b1, _b4, d3, b3, c2, a2, _a1]
