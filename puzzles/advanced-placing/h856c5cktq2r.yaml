format: 1
id: h856c5cktq2r
variant: advanced
to_move: blue
table: |
  . . .  .    .     .     .   .    . .
  . . .  .    .     .     .   .    . .
  . . .  .    Ghvd  Gh    Bh  .    . .
  . . .  Bvd  .     .     Gdu .    . .
  . . .  .    Bhdu  Ghvdu .   Ghdu . .
  . . Bd Bhvd Bhvdu Ghd   Bdu Ghu  . .
  . . .  .    .     Bvu   Gu  .    . .
  . . .  .    .     .     .   .    . .
  . . .  .    .     .     .   .    . .
win_in: 3
unique: line
solution: [h2=hv, i1=hv, d6-c3, c6-b2]
difficulty: 4
themes: [double-move, extra-move, last-tile, quiet-key, split]
game: [a1=hvdu, b_1=hvdu, _a1=hvd, c_2=du, b2=vu, b_3=h, c1=du, a_3=hvd, _a_2=vd, d1=hu, _b1=d, b1=hd, a_1=hdu, d_1=hdu, c_3=h, c2=u]
