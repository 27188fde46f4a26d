format: 1
id: p2g884pdsss7
variant: advanced
to_move: blue
table: |
  . . .   .    .     .     .   .   . .
  . . .   .    .     .     .   .   . .
  . . .   .    .     .     .   Bhv . .
  . . .   .    .     Bhvu  Gdu .   . .
  . . Bvd Bhdu Ghvu  .     Gvd .   . .
  . . .   Ghdu Bhvdu .     .   .   . .
  . . Bh  Gh   .     Bdu   .   .   . .
  . . .   Bd   .     Ghvdu Ghv Ghd . .
  . . .   .    .     .     .   .   . .
  . . .   .    .     .     .   .   . .
win_in: 2
unique: strict
solution: [i8=hd, j8=u, c7-e8]
difficulty: 2
themes: [borrowed-line, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=du, b2=hv, _a_1=hvdu, _b_1=hdu, _c1=h, c2=hd, _b2=d, a2=hvdu, _c_2=vd, _a_2=hvu, a_3=hvu, b_3=du, c_4=hv, _b1=h, _b_2=hdu, b_2=vd]
