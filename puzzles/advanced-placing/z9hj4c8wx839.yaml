format: 1
id: z9hj4c8wx839
variant: advanced
to_move: green
table: |
  . . .     .    .   .     .    .   .   . .
  . . .     .    .   .     .    .   .   . .
  . . Bhvdu Gvd  .   Ghvdu Bhvu Ghv Gvu . .
  . . .     Ghvd Gu  Bu    Bhv  Bhu .   . .
  . . .     Bdu  Gdu .     .    Bv  .   . .
  . . .     .    .   Gh    Bvdu .   .   . .
  . . .     .    .   .     Bhd  .   .   . .
  . . .     .    .   .     .    .   .   . .
  . . .     .    .   .     .    .   .   . .
win_in: 3
unique: line
solution: [j3=hdu, g3-i4, d4-g3, g4-c6, i3=hd]
difficulty: 4
themes: [decoy, double-move, forcing, gap, last-tile, right-tile, turn]
game: [a1=u, _a2=du, b_1=hvu, _b1=hvd, _c_1=hvdu, a3=h, b3=vdu, c_1=hv, b4=hd, d_1=vu, _b2=du, _b_1=vd, b1=hv, _a1=u, c1=hu, a_1=hvdu, c2=v]
