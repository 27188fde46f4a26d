format: 1
id: ka6pdvfgj9xg
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .    . .
  . . .   .   .    .     .    . .
  . . .   .   .    Bhvu  Bvu  . .
  . . .   Gv  Bhdu .     Bhv  . .
  . . .   .   .    Ghvdu Ghvd . .
  . . Bvd Bu  Gvu  Ghu   Gd   . .
  . . .   Gdu .    .     .    . .
  . . .   .   Bdu  .     .    . .
  . . .   .   .    .     .    . .
  . . .   .   .    .     .    . .
win_in: 3
unique: line
solution: [g2=h, d3=hv, g1=hvdu, e7=hdu, g2=v]
difficulty: 4
themes: [gap, last-tile, quiet-key, turn]
game: [a1=u, b1=vu, _a1=vd, c_1=hvdu, b_2=hdu, a2=du, c_3=hvu, d_1=hvd, d_2=hv, a_2=v, b3=du, d1=d, d_3=vu, c1=hu]
