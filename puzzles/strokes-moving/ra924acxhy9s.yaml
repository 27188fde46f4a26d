format: 1
id: ra924acxhy9s
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .   .     . .
  . . .   .   .     .    .   .     . .
  . . .   .   .     .    .   Gdu   . .
  . . .   .   .     .    .   Bhv   . .
  . . Bdu .   .     Gd   Bu  Ghdu  . .
  . . .   Gvd .     .    Gv  Ghvdu . .
  . . .   Bhd Bvdu  Bhvu Bhu Ghvd  . .
  . . .   Ghv Bhvdu Bv   .   .     . .
  . . Gvu .   .     .    .   .     . .
  . . .   .   .     .    .   .     . .
  . . .   .   .     .    .   .     . .
win_in: 2
unique: strict
solution: [d6-h8, c5-i7, h5=vdu]
difficulty: 3
themes: [counter-threat, gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=v, _a2=hvu, b1=hvdu, _b3=hvdu, _a_1=d, _c2=hd, _c1=vd, a_1=u, b2=hvd, _d_1=du, _c3=hv, _b2=vdu, _d4=vu, b_2=hv, b_3=du, a2=hu, b_1=hdu, _a3=v]
