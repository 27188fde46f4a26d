format: 1
id: ebz8mej1tvw1
variant: advanced
to_move: green
table: |
  . . .    .    .    .    .     .     . .
  . . .    .    .    .    .     .     . .
  . . .    .    .    .    Ghvdu .     . .
  . . Gvdu .    .    Gv   Gvu   .     . .
  . . .    Bh   Bdu  Bhd  Ghv   Bhvdu . .
  . . .    Ghvd Gu   Bd   Ghu   .     . .
  . . Bhv  .    Bhvd Bvdu .     .     . .
  . . .    Gdu  .    Bvd  .     .     . .
  . . .    .    .    .    .     .     . .
  . . .    .    .    .    .     .     . .
win_in: 2
unique: strict
solution: [c4-g7, e7-i4, g6=vd]
difficulty: 2
themes: [gap, right-tile, turn]
game: [a1=u, b1=d, c_1=hv, _a_1=h, _b_2=vdu, a_1=du, c_2=vu, a2=hvd, _a3=du, _b2=hv, c1=hu, b3=vd, b_2=v, b_1=hd, c_3=hvdu, d_1=hvdu, _a1=hvd, b2=vdu]
