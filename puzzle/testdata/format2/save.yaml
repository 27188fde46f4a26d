format: 2
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B G G G G . .
  . . . B B . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 1
solution: [h3]
