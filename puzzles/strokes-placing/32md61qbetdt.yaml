format: 1
id: 32md61qbetdt
variant: advanced
to_move: green
table: |
  . . .   .     .    .     .   . .
  . . .   .     .    .     .   . .
  . . .   .     .    Gd    .   . .
  . . .   .     Bd   Ghvdu Bh  . .
  . . .   .     Bhvd Bhv   Bhu . .
  . . .   Bhvdu Ghvu .     .   . .
  . . .   Bhd   Gvd  Bhdu  .   . .
  . . Bdu Gvu   Ghdu Gh    .   . .
  . . .   Gdu   .    .     .   . .
  . . .   .     .    .     .   . .
  . . .   .     .    .     .   . .
win_in: 3
unique: line
solution: [e9=hv, e5-h3, d8-e5, d6-f6, e8=vdu]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, turn]
game: [a1=hd, b_1=hvu, c_2=hv, c_3=hvdu, _a2=du, b1=vd, d_3=h, c2=h, c1=hdu, b2=hdu, d_2=hu, c_4=d, a_1=hvdu, a2=vu, b_2=hvd, a3=du, b_3=d]
