format: 1
id: npp7rpmv0e6t
variant: advanced
to_move: blue
table: |
  . . .   .    .    .   .     .    .     . .
  . . .   .    .    .   .     .    .     . .
  . . .   .    .    Gdu .     .    .     . .
  . . .   .    .    .   Bdu   Gu   .     . .
  . . .   Ghvd .    .   Ghvdu Bhdu Bhvdu . .
  . . Ghd .    Ghv  Bhu .     .    Bh    . .
  . . .   Ghu  Bd   Bvu .     .    .     . .
  . . .   Bhv  Gvdu .   .     .    .     . .
  . . .   .    .    .   .     .    .     . .
  . . .   .    .    .   .     .    .     . .
win_in: 2
unique: strict
solution: [i3=hvu, j2=h, e7=u]
difficulty: 3
themes: [double-threat, last-tile, missing-stroke, turn]
game: [a1=hu, b_1=hvdu, c_1=hdu, _a1=hv, d1=h, _b2=hu, _b3=hv, _a3=vdu, b_2=du, a_3=du, d_1=hvdu, c_2=u, _a2=d, _c1=hd, a2=vu, _b_1=hvd]
