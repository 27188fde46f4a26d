format: 1
id: kwahhpqhc864
variant: advanced
to_move: blue
table: |
  . . .     .    .     .    .   .   . .
  . . .     .    .     .    .   .   . .
  . . .     .    Gvdu  .    .   .   . .
  . . .     .    Ghvdu .    .   .   . .
  . . .     .    .     Bh   Bhu .   . .
  . . .     .    Ghvd  Ghv  Bhv Gvd . .
  . . .     .    .     Gdu  Ghd Gd  . .
  . . Bhvdu Gh   .     Bu   .   .   . .
  . . .     .    .     .    .   .   . .
  . . .     Bhvu Bhd   Bhdu Bdu .   . .
  . . .     .    .     .    .   .   . .
  . . .     .    .     .    .   .   . .
win_in: 2
unique: strict
solution: [c8-e5, d8-e2, d10-e7]
difficulty: 2
themes: [borrowed-line, broken-three, comeback, counter-threat, double-threat, open-four, split]
game: [a1=vd, _a1=hv, _b2=du, _b_1=h, _c_2=hvdu, _b3=u, _c4=d, _c5=hd, _c_3=vdu, _b5=hdu, _a2=hd, _a5=du, _d3=h, _d5=hvu, _c1=hvd, _e3=hvdu, _b1=hv, _a_1=hu, _c4-a2]
