format: 1
id: re05twnayezq
variant: advanced
to_move: green
table: |
  . . .   .     .   .     .    .    . .
  . . .   .     .   .     .    .    . .
  . . .   .     .   Bhdu  .    .    . .
  . . .   .     .   Bu    Gvd  .    . .
  . . .   Gd    Gdu Ghvdu Ghvu Bhvd . .
  . . .   Gv    Bhu Ghd   Bhv  .    . .
  . . Bhd Bhvdu .   .     Bh   .    . .
  . . .   .     .   .     .    .    . .
  . . .   .     .   .     .    .    . .
win_in: 2
unique: strict
solution: [h6=hv, i6=du, j7=hdu]
difficulty: 3
themes: [borrowed-line, counter-threat, helping-tile]
game: [a1=hv, _a_1=hvdu, _b1=hu, _b_1=du, _c2=hvdu, a_2=vd, _d2=hd, _c1=v, _a_2=u, _c_1=d, b_1=hvd, a_1=hvu, _a_3=hdu, _a1=hd, a2=h]
