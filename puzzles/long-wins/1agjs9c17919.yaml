format: 1
id: 1agjs9c17919
variant: advanced
to_move: blue
table: |
  . . .    .     .    .   .   .   .     . .
  . . .    .     .    .   .   .   .     . .
  . . Bhv  .     .    .   .   .   .     . .
  . . .    .     .    Gh  .   .   .     . .
  . . .    Bhvdu Bvdu .   Bhd Ghd .     . .
  . . .    .     Gdu  .   .   Bvd Ghvdu . .
  . . Ghvu Bhvd  Gvdu Gvd Bdu .   .     . .
  . . .    .     .    .   Bu  Ghv .     . .
  . . .    .     .    .   Gd  .   Bv    . .
  . . .    .     .    .   .   .   .     . .
  . . .    .     .    .   .   .   .     . .
win_in: 4
unique: line
solution: [c3-f5, h8-b8, i9-i5, h5-d6, d7-h5, b8-f8, e5=hdu]
difficulty: 4
themes: [comeback, decoy, forcing, gap, split, turn]
game: [a1=hd, _a_1=h, _b1=vdu, _b2=du, b2=vd, _a3=vd, a4=u, c2=hvdu, _c3=hvd, b4=hv, c5=v, b1=hd, _c_1=du, _d3=hvu, _c1=hvdu, _b3=vdu, _d_2=hv, a5=d, _c_1-a3]
