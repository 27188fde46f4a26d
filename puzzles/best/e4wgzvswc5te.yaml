format: 1
id: e4wgzvswc5te
variant: advanced
to_move: green
table: |
  . . .    .     .     .    .    .   . .
  . . .    .     .     .    .    .   . .
  . . .    Bdu   .     Bhu  Ghv  .   . .
  . . Bhvd Gvd   .     .    Ghvd .   . .
  . . .    Bvdu  Bhd   Ghdu Gdu  Ghd . .
  . . Gh   .     Ghvdu Gu   Bu   .   . .
  . . .    Bhvdu Bh    .    Bhv  .   . .
  . . .    .     .     .    .    .   . .
  . . .    .     .     .    .    .   . .
win_in: 3
unique: line
solution: [g5-h3, d7-f4, f6-d7, c4-c8, g4=hvu]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, pinned-tile, right-tile, turn]
game: [a1=u, _a_1=hd, b_1=du, _b_1=vdu, _c1=h, _a2=h, b_2=hvd, a_3=hu, b_3=hv, _c_2=hvd, c_1=hd, b2=hv, a_1=hdu, _b_3=du, _a1=hvdu, b1=u, _b_2=vd, _b2=hvdu]
