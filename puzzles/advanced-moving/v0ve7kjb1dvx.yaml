format: 1
id: v0ve7kjb1dvx
variant: advanced
to_move: blue
table: |
  . . .   .    .    .    .     .     . .
  . . .   .    .    .    .     .     . .
  . . .   .    .    .    .     Gv    . .
  . . Bu  Gu   .    Bhv  Bhu   Bhvdu . .
  . . Ghu Bdu  Gdu  Ghvd Ghvdu Gvu   . .
  . . .   Bvdu Ghdu Bh   .     .     . .
  . . .   Ghv  .    Bhvd .     .     . .
  . . .   Bvu  .    .    .     .     . .
  . . .   .    .    .    .     .     . .
  . . .   .    .    .    .     .     . .
win_in: 3
unique: line
solution: [d8-f8, f5-g7, h4-f5, e5-e7, f6=v]
difficulty: 5
themes: [decoy, double-move, forcing, gap, kept-tile, right-tile, sacrifice, turn]
game: [a1=vdu, b1=hdu, c2=hvd, _a_1=hu, _a_2=u, b_1=du, c_2=hv, d_1=hvdu, e_2=hvdu, a2=hv, a3=vu, a_2=u, a_1=du, c_1=hvd, c1=h, e_3=v, d_2=hu, e_1=vu]
