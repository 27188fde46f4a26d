format: 1
id: qp2jy2t6x5ds
variant: advanced
to_move: blue
table: |
  . . .  .   .  .     .    .    .     . .
  . . .  .   .  .     .    .    .     . .
  . . .  Gdu Bv .     .    .    .     . .
  . . .  Bvu .  Ghvd  Gh   .    .     . .
  . . Bd .   .  Ghvdu Bhv  .    .     . .
  . . .  .   Gd Bhvu  .    Bhdu .     . .
  . . .  .   .  .     Gvdu Ghv  Bhvdu . .
  . . .  .   .  Ghu   Bhu  Bdu  .     . .
  . . .  .   .  .     Gvu  .    .     . .
  . . .  .   .  .     .    .    .     . .
  . . .  .   .  .     .    .    .     . .
win_in: 2
unique: strict
solution: [e3-f3, d3-f2, d4-f7]
difficulty: 3
themes: [counter-threat, double-threat, kept-tile, open-four, right-tile, split, stranding]
game: [a1=hvu, b2=vdu, b_1=hv, a_2=hvd, _a_3=v, a3=hu, _b_2=vu, b4=vu, _c_1=d, b_2=h, b3=hu, _b_3=du, c3=du, c2=hv, d2=hvdu, a_1=hvdu, c1=hdu, _a1=d]
