format: 1
id: gzfb813r35bc
variant: advanced
to_move: green
table: |
  . . .    .    .     .   .     . .
  . . .    .    .     .   .     . .
  . . .    .    .     .   Ghvdu . .
  . . .    .    .     Bvu .     . .
  . . .    Bu   Bvd   .   .     . .
  . . Gh   Bvdu .     Bhv Gdu   . .
  . . Bdu  Ghvu Ghdu  Ghv Gvd   . .
  . . Bhvu Gu   Bhvdu Ghd Bh    . .
  . . .    .    .     .   .     . .
  . . .    .    .     .   .     . .
win_in: 2
unique: strict
solution: [g3-h7, d6-h8, g7=hu]
difficulty: 3
themes: [gap, turn]
game: [a1=vd, _a_1=hv, _a1=hv, _b_2=vd, _a2=hd, _a_3=vu, a_4=hvdu, a2=h, a_1=du, _b2=hvdu, _c2=u, _d2=hvu, _c1=hvu, _c_2=u, _b1=hdu, _c_1=vdu, _d_1=h, _d1=du]
