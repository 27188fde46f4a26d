format: 1
id: za2g1zkeh73y
variant: advanced
to_move: blue
table: |
  . . .    .    .     .   .    .    . .
  . . .    .    .     .   .    .    . .
  . . .    .    Gdu   .   .    Ghdu . .
  . . Bd   Gvd  Bv    .   Bhdu .    . .
  . . Ghv  Ghvd .     .   .    .    . .
  . . Bvu  Gv   Ghvdu .   .    .    . .
  . . Bhv  Bdu  .     .   .    .    . .
  . . Bhvu Gu   Bhvdu Ghd Bhu  .    . .
  . . .    .    .     .   .    .    . .
  . . .    .    .     .   .    .    . .
win_in: 2
unique: strict
solution: [g4-c9, h3-d3, c9=vdu]
difficulty: 2
themes: [comeback, split, turn]
game: [a1=hvdu, _a2=du, _a_1=hvd, a3=hvdu, b_1=hv, c_2=hdu, d_3=hdu, _b3=hvu, _a1=v, _b1=vu, _a3=u, _b_2=d, b3=hd, a_2=v, _a_2=vd, c3=hu, a_3=du, _b2=hv, b_1-_b_1]
