format: 1
id: jj4svnyh5fs9
variant: advanced
to_move: blue
table: |
  . . .    .     .    .     .    . .
  . . .    .     .    .     .    . .
  . . .    Ghd   Ghv  .     Bhv  . .
  . . Gvd  Bhdu  Gv   Bhvdu Ghvd . .
  . . Bhvu Gdu   Gvdu Bu    .    . .
  . . .    Bhd   Bdu  Bv    .    . .
  . . .    Ghvdu .    .     .    . .
  . . .    .     .    .     .    . .
  . . .    .     .    .     .    . .
win_in: 2
unique: strict
solution: [f3=hu, c3=u, d4-h3]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=hd, b_1=vdu, c_2=hvdu, b_2=v, d_3=hv, a_3=hd, c1=v, _a_2=vd, b1=du, b_3=hv, c_1=u, a2=hvdu, a_2=hdu, a_1=du, _a_1=hvu, d_2=hvd]
