format: 1
id: 01ck4m215prp
variant: advanced
to_move: green
table: |
  . . .    .   .   .     .     .    .    . .
  . . .    .   .   .     .     .    .    . .
  . . .    .   .   .     Gvd   .    .    . .
  . . .    .   .   Bu    Ghd   Bhvd .    . .
  . . .    .   .   Bhvdu Ghvdu Bhv  .    . .
  . . .    .   Bvd Ghv   .     Gh   Bhdu . .
  . . Ghvd Bdu .   Ghdu  .     Bvu  .    . .
  . . .    .   Gd  .     Gdu   .    .    . .
  . . .    .   .   Bv    .     .    .    . .
  . . .    .   .   .     .     .    .    . .
  . . .    .   .   .     .     .    .    . .
win_in: 3
unique: line
solution: [c7-g2, e6-e5, f6-g6, i6-g7, g4=vu]
difficulty: 5
themes: [gap, quiet-key, right-tile, turn]
game: [a1=hv, _a1=vd, b_1=hvdu, _b2=du, _c2=hvd, a_1=hvdu, c1=h, c2=vu, b3=du, a_2=u, b_3=vd, d1=hdu, a2=hdu, c_2=hvd, b_2=hd, c_1=hv, _a3=d, a4=v]
