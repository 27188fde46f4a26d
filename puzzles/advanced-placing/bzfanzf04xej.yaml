format: 1
id: bzfanzf04xej
variant: advanced
to_move: green
table: |
  . . .    .     .     .    .   .    . .
  . . .    .     .     .    .   .    . .
  . . .    Bdu   .     .    .   .    . .
  . . Ghvd .     Bhvdu Gv   Bu  Gvdu . .
  . . Bhv  Bhdu  .     Bvd  Bvu .    . .
  . . .    Ghvdu Ghu   Bhvu .   .    . .
  . . Gu   Gdu   Ghv   .    .   .    . .
  . . .    .     .     .    .   .    . .
  . . .    .     .     .    .   .    . .
win_in: 2
unique: strict
solution: [c2=hd, g6=v, h4-b1]
difficulty: 2
themes: [borrowed-line, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=hu, b1=hvu, _a2=du, _a_1=hdu, a2=hv, c_1=vu, d_2=vdu, a_2=hvdu, b_2=v, _a_3=du, _b_2=hvd, b_1=vd, _a1=hvdu, _b_1=hv, _b2=u, c_2=u]
