format: 1
id: 77xcnz0n58ed
variant: advanced
to_move: blue
table: |
  . . .    .    .   .     .     .   . .
  . . .    .    .   .     .     .   . .
  . . .    .    Bhd Ghvu  Bu    .   . .
  . . .    .    Bv  Bhvdu .     Ghd . .
  . . .    .    .   .     Gvdu  .   . .
  . . Bhvd Ghv  Bhv .     Ghvdu .   . .
  . . .    Bvdu Bvd Gv    .     .   . .
  . . .    Ghu  .   .     .     .   . .
  . . .    Gu   .   .     .     .   . .
  . . .    .    .   .     .     .   . .
  . . .    .    .   .     .     .   . .
win_in: 2
unique: strict
solution: [c9=du, f6=du, e7=hu]
difficulty: 3
themes: [borrowed-line, gap, helping-tile, last-tile, turn]
game: [a1=hvdu, b2=vdu, b_1=u, b3=hvdu, _a1=v, a4=v, _a4=vd, c1=hd, _b4=vdu, _b5=hu, _c3=hvd, a_1=hvu, _a3=hv, _b6=u, _a_1=hd, _b3=hv]
