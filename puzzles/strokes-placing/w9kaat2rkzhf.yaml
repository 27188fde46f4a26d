format: 1
id: w9kaat2rkzhf
variant: advanced
to_move: green
table: |
  . . .     .   .    .     .    .    . .
  . . .     .   .    .     .    .    . .
  . . Bhvdu .   Gv   Bdu   .    .    . .
  . . Ghv   Bhv Gvdu .     Ghvu Bhdu . .
  . . Gdu   Gu  Bvu  .     Bv   Bvd  . .
  . . .     .   Bu   .     Bhvu .    . .
  . . .     .   .    Ghvdu Ghu  .    . .
  . . .     .   .    .     .    .    . .
  . . .     .   .    .     .    .    . .
win_in: 3
unique: line
solution: [f4=hd, d4-d3, g7-d4, f3-g3, e4=hdu]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, turn]
game: [a1=v, a_1=hvu, a2=hvu, _a3=hvdu, _b2=u, _c1=u, _c_1=hv, _b_2=v, b_1=hdu, a3=hu, _b1=vu, _d1=du, b1=vd, _b_1=vdu, _d_2=hvdu, _d_1=hv, _a_2=du]
