format: 1
id: y8vb7etv1gqa
variant: advanced
to_move: blue
table: |
  . . .   .     .    .    .    .    . .
  . . .   .     .    .    .    .    . .
  . . .   .     Gh   Bhd  Bhvd .    . .
  . . .   Bh    Ghd  Gdu  Bvd  Ghdu . .
  . . .   Ghvdu Bhdu Ghvu Bu   .    . .
  . . .   Bdu   Gd   Gvd  .    .    . .
  . . Ghv Bhv   .    .    .    .    . .
  . . .   .     .    .    .    .    . .
  . . .   .     .    .    .    .    . .
win_in: 3
unique: line
solution: [h2=hvdu, f4-h3, g5-f4, f5-c6, g3=hvu]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, turn]
game: [a1=hd, a2=hdu, a_1=h, _a3=du, b2=hvu, _a4=hv, b1=du, c1=vd, b3=vd, b_1=hd, _a2=hvdu, c_1=hvd, a3=d, _a1=h, _b4=hv, c2=u, d1=hdu]
