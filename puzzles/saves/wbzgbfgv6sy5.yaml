format: 2
id: wbzgbfgv6sy5
variant: advanced
to_move: blue
table: |
  . . .   .    .   .     .    .    . .
  . . .   .    .   .     .    .    . .
  . . .   Bdu  .   Bd    Ghv  .    . .
  . . .   .    Gdu Bhvu  Gu   .    . .
  . . Bvd .    Bvu Bhvdu Bhdu Ghdu . .
  . . .   Ghvd Gv  Ghvdu Bh   .    . .
  . . .   .    Gvd Ghd   .    .    . .
  . . .   .    .   .     .    .    . .
  . . .   .    .   .     .    .    . .
save_in: 3
solution: [d5=hv]
difficulty: 5
themes: [counterattack, tempting-defence]
game: [a1=hvdu, _a_1=vu, _a_2=du, _b_3=du, a2=hd, b_1=hdu, c_1=hdu, a_3=d, _b1=hvd, _c_1=vd, b_2=u, b1=h, _a1=v, a_1=hvdu, _a2=vd, a_2=hvu, b_3=hv]
