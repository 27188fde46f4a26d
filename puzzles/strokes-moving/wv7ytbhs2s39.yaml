format: 1
id: wv7ytbhs2s39
variant: advanced
to_move: green
table: |
  . . .  .   .    .     .    .     . .
  . . .  .   .    .     .    .     . .
  . . .  .   .    .     Bu   .     . .
  . . Gv .   Bdu  .     .    Ghvd  . .
  . . .  Gdu .    Bhvdu Ghv  .     . .
  . . .  .   Bhdu Bvu   .    .     . .
  . . .  Bv  Bvd  Gd    Ghdu Ghvdu . .
  . . .  .   .    Bhvu  Bhv  Gvd   . .
  . . .  .   Gvu  .     .    .     . .
  . . .  .   .    .     .    .     . .
  . . .  .   .    .     .    .     . .
win_in: 2
unique: strict
solution: [h4-g6, g3-d3, d5-i8]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, kept-tile, open-four, right-tile, sacrifice, split, stranding]
game: [a1=hdu, _a_1=vu, b2=vd, _b_1=hdu, _c_2=du, _a2=hvu, _d_3=v, a2=hv, a_2=hv, _c1=v, b_3=hvd, a_4=u, _b3=vu, _a_2=hvdu, _a1=d, _b1=vd, b1=hvdu, _b_3=du]
