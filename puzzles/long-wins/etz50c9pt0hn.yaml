format: 1
id: etz50c9pt0hn
variant: advanced
to_move: green
table: |
  . . .   .  .  .   .    .     .     . .
  . . .   .  .  .   .    .     .     . .
  . . Bhv .  .  .   .    .     .     . .
  . . .   Bu .  .   Gdu  .     .     . .
  . . .   .  Bh Bvd Ghvd .     .     . .
  . . .   .  .  .   Gvd  Bhvdu Gv    . .
  . . .   .  Gu .   Gvu  Bhvd  Ghvdu . .
  . . .   .  .  Bdu .    Bvu   Ghv   . .
  . . .   .  .  .   Ghdu Bhdu  .     . .
  . . .   .  .  .   .    .     .     . .
  . . .   .  .  .   .    .     .     . .
win_in: 4
unique: line
solution: [i7-g8, f8-d3, e7-e4, f5-h5, e4-h4, d4-f5, g9=vdu]
difficulty: 4
themes: [block-and-attack, counter-threat, double-threat, forcing, fork, kept-tile, right-tile, sacrifice, split, turn]
game: [a1=vd, b2=hvd, a2=vu, _a3=du, _b2=u, _a_1=vd, a_1=hvd, _b_1=h, c3=hv, _c_2=u, a_2=du, _d_3=hv, a4=hdu, b1=hvdu, c1=v, b3=vu, c2=hvdu, b4=hdu]
