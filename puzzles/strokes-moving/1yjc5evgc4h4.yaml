format: 1
id: 1yjc5evgc4h4
variant: advanced
to_move: blue
table: |
  . . .   .     .    .   .     . .
  . . .   .     .    .   .     . .
  . . Bdu Bu    .    .   Bhvdu . .
  . . .   Bhu   Gvd  Gd  Bhv   . .
  . . .   Ghvu  .    Gdu .     . .
  . . Bhd Ghdu  Bvdu .   Bhvd  . .
  . . .   Ghvdu Bh   .   .     . .
  . . Gh  Ghv   Ghd  .   .     . .
  . . .   .     .    .   .     . .
  . . .   .     .    .   .     . .
win_in: 3
unique: line
solution: [g3-f6, d6-d9, e7-d6, e8-e5, e6=hdu]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, right-tile, sacrifice, turn]
game: [a1=hv, _a2=du, a_1=hvdu, _b1=vd, _c1=hu, _c2=hvu, _d3=hd, _c3=hdu, _b4=h, _c5=hv, _d_1=du, _d5=h, a3=hvd, _b5=hd, _b3=vdu, _a1=d, _c_1=u, _c4=hvdu]
