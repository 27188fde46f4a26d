format: 1
id: 0yjkw3mgss2v
variant: advanced
to_move: green
table: |
  . . .    .   .     .    .    . .
  . . .    .   .     .    .    . .
  . . .    .   Gdu   .    .    . .
  . . .    Bv  Gvu   Bhdu .    . .
  . . .    .   Bhvdu Bdu  Gvdu . .
  . . .    Bhd Ghvdu .    Bu   . .
  . . .    Gvd Gh    Ghv  Bhu  . .
  . . Bhvu .   Ghvd  Bhv  .    . .
  . . .    .   .     .    .    . .
  . . .    .   .     .    .    . .
win_in: 2
unique: strict
solution: [g4=u, f8-h6, e7=v]
difficulty: 3
themes: [double-threat, fork, gap, last-tile, turn]
game: [a1=hv, a_1=hv, b_2=u, _a1=hvd, a_3=du, _b_1=vd, _c1=hvu, _a_4=vu, b_1=hu, _a_5=du, _b_2=hd, _a_1=h, _b_4=v, _a_2=hvdu, a_4=hdu, b_3=vdu, _a_3=hvdu]
