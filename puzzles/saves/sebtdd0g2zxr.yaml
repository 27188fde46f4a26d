format: 2
id: sebtdd0g2zxr
variant: advanced
to_move: green
table: |
  . . .   .     .    .     .    .    . .
  . . .   .     .    .     .    .    . .
  . . .   Ghvdu Bh   .     .    Bhvu . .
  . . Bhu Ghdu  .    Bhvdu Gu   .    . .
  . . .   Ghv   Bvdu Gvu   Ghvd .    . .
  . . .   .     Bhd  Gh    Bhv  Bd   . .
  . . .   .     .    .     .    .    . .
  . . .   .     .    .     .    .    . .
save_in: 2
solution: [d7=vd]
difficulty: 4
themes: [prevention, tempting-defence]
game: [a1=vdu, b1=vu, c2=hv, _a_1=hdu, b_1=hvdu, c1=hvd, a2=hd, c_1=u, d_2=hvu, _a1=hv, _b_1=hu, _a_2=hvdu, d2=d, b2=h, a_2=h]
