format: 1
id: jg8z2ef5jmwn
variant: advanced
to_move: green
table: |
  . . .   .    .     .     .   .    .   . .
  . . .   .    .     .     .   .    .   . .
  . . .   Bu   .     .     .   .    .   . .
  . . Bvd Bhvd Ghdu  Bhdu  .   .    Ghv . .
  . . Gdu Gu   Bhvdu Ghvdu Gvd Gvu  .   . .
  . . .   Bdu  .     Bhv   .   Ghvd .   . .
  . . .   Bh   Bhd   Gv    .   .    .   . .
  . . .   .    .     .     .   .    .   . .
  . . .   .    .     .     .   .    .   . .
win_in: 2
unique: strict
solution: [h5-f8, i4-f9]
difficulty: 3
themes: [double-move, extra-move, split]
game: [a1=hvdu, a_1=hdu, b1=vd, a2=hv, c1=vu, _a3=hd, c2=hvd, _b2=du, _b1=u, _b_1=hvd, d_1=hv, _b_2=u, a3=v, _a1=hvdu, _c1=du, _b3=h, _a_1=hdu, _c_1=vd]
