format: 1
id: mgv7h9as94cz
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G . . G . . .
  . . . G . . B . . .
  . . G B . G . . . .
  . . . . B B G B . .
  . . . . . B B B . .
  . . G . G . . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [c8-c2, h7-e4, f5-c4, g4-c6, g3-c1]
difficulty: 3
themes: [block-and-attack, broken-three, comeback, double-threat, forcing, four-three, open-four, split, stranding]
game: [a1, a_1, b2, a_2, c2, c1, d_1, _a_2, a3, d2, e3, b4, e4, _a4, d3, _a1, e2, d_2, a3-c3]
