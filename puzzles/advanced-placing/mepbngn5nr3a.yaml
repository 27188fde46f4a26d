format: 1
id: mepbngn5nr3a
variant: advanced
to_move: green
table: |
  . . .   .     .    .    .    .     . .
  . . .   .     .    .    .    .     . .
  . . .   .     Bhv  Bdu  .    .     . .
  . . .   Bhvdu Bv   Gdu  Gu   Ghv   . .
  . . Ghd Ghvd  Ghu  Bvu  .    .     . .
  . . .   .     Bhdu .    Bhvd Ghvdu . .
  . . .   .     .    Ghdu Bhu  .     . .
  . . .   .     .    .    .    .     . .
  . . .   .     .    .    .    .     . .
win_in: 2
unique: strict
solution: [f6=h, d6=d, h4-i6]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=u, _a2=vu, b1=hv, a3=hvd, _a4=hdu, _b1=v, _c2=hvd, _a_1=du, _d2=hd, a4=hu, b3=hvdu, _b3=hdu, _a1=du, _c1=hvdu, _b2=hu, _b_1=hv]
