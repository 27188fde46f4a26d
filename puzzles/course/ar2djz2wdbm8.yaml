format: 2
id: ar2djz2wdbm8
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G B B B B . .
  . . . . G . . . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 1
solution: [h3]
difficulty: 1
themes: [block, forced-block]
game: [a1, b2, c1, b3, b1, _a1, d1]
