format: 1
id: 4e5axrvb81sa
variant: advanced
to_move: blue
table: |
  . . .    .     .   .     .    . .
  . . .    .     .   .     .    . .
  . . .    .     Bd  .     .    . .
  . . Ghvd Ghv   .   .     .    . .
  . . .    Ghdu  Gu  .     Bhdu . .
  . . Bhv  Gvd   .   Ghvdu .    . .
  . . .    .     Bvu .     .    . .
  . . .    .     .   Ghd   .    . .
  . . Bh   Bhvdu Bdu .     .    . .
  . . .    Bvd   .   Gdu   .    . .
  . . .    .     .   .     .    . .
  . . .    .     .   .     .    . .
win_in: 2
unique: strict
solution: [h4=hvu, d8=h, d9-i3]
difficulty: 2
themes: [counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=du, b_1=hd, a_2=vu, b_3=hvdu, _a2=vd, a_4=u, _b1=h, _a_5=hv, a_6=d, _b_5=hvd, _a1=hvdu, _a_4=hdu, _b_3=hv, _a_3=vd, c_4=hdu, b2=du]
