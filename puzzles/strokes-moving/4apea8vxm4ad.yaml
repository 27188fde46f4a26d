format: 1
id: 4apea8vxm4ad
variant: advanced
to_move: green
table: |
  . . .   .    .   .    .     .   .     . .
  . . .   .    .   .    .     .   .     . .
  . . .   .    Ghd .    Gh    .   Bhvdu . .
  . . .   .    Gdu Bh   Ghvdu Bu  Bvu   . .
  . . .   Gd   .   Bhdu Ghvu  Gvd Gvdu  . .
  . . Bdu Bhvu .   Bhv  Bvd   .   .     . .
  . . .   .    .   .    .     .   Ghv   . .
  . . .   .    .   .    .     .   .     . .
  . . .   .    .   .    .     .   .     . .
win_in: 3
unique: line
solution: [i7-g2, g6-j2, i5-g1, h4-f3, g3=v]
difficulty: 4
themes: [comeback, forcing, gap, split, turn]
game: [a1=u, _a1=hvdu, _b2=hdu, _c1=du, b_1=hvdu, _d2=d, _d3=hvu, b2=vdu, _e3=du, _a2=hvu, c3=vu, b4=hv, _b1=h, _a_1=h, _b3=hv, _c_1=hd, _a3=vd, a2=vd, c3-b1]
