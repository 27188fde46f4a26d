format: 2
id: znkgca8mybce
variant: advanced
to_move: green
table: |
  . . .   .     .   .    .     .    . .
  . . .   .     .   .    .     .    . .
  . . Gvd .     Gvu Bhvd .     .    . .
  . . .   Bhvdu Bu  .    Ghvdu .    . .
  . . Gdu Bhu   .   Ghv  Gu    Bhdu . .
  . . Bvu Bdu   Bhv Bh   Ghvu  Gvdu . .
  . . .   .     .   .    Gv    .    . .
  . . .   .     .   .    .     .    . .
  . . .   .     .   .    .     .    . .
save_in: 2
solution: [c3-g2]
difficulty: 5
themes: [prevention, right-tile, tempting-defence]
game: [a1=du, b_1=hvdu, c_2=vu, d_2=hvd, e_1=hvdu, b2=du, d1=hv, d2=h, e2=hvu, a2=vu, a_2=vd, c_1=u, f2=vdu, f1=hdu, e3=v, c2=hv, e1=u, b1=hu]
