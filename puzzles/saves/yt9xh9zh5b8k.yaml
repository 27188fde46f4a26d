format: 2
id: yt9xh9zh5b8k
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . G B . . . .
  . . G . B . . .
  . . G . . B . .
  . . B B B . . .
  . . G . G . . .
  . . . . . . . .
  . . . . . . . .
save_in: 2
solution: [c2]
difficulty: 2
themes: [block, block-and-attack, right-block, tempting-defence]
game: [a1, _a2, b2, _a3, a4, _a5, b4, b5, c3, _a1, _a4]
