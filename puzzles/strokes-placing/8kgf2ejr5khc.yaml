format: 1
id: 8kgf2ejr5khc
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    .   .   . .
  . . .   .     .     .    .   .   . .
  . . .   Bv    .     .    .   .   . .
  . . .   Gu    Gdu   Bhd  .   .   . .
  . . Bvd Bhvdu Ghv   Bhdu Bdu .   . .
  . . .   Gvdu  Ghvdu Bhvd Bd  Gvu . .
  . . .   .     Ghvd  Gv   .   .   . .
  . . .   .     .     Ghu  .   .   . .
  . . .   .     .     .    .   .   . .
  . . .   .     .     .    .   .   . .
win_in: 3
unique: line
solution: [b5=hv, e5-c7, f4-e5, e4-c6, c5=hu]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, turn]
game: [a1=hvd, b_1=hvd, a_2=hv, b_3=hd, _a_3=u, b_2=hdu, _a_1=vdu, c_1=d, b1=v, _b_2=vd, d_1=vu, c_2=du, b2=hu, _a_2=hvdu, a_1=hvdu, _a_4=v, a_3=du]
