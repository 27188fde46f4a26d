format: 1
id: rzcj567ggqgy
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .    .     . .
  . . .   .   .     .    .    .     . .
  . . .   .   Ghdu  .    .    .     . .
  . . .   .   Ghvu  Bvdu Bvu  .     . .
  . . .   .   Ghvdu Gdu  Ghv  Bhvdu . .
  . . .   Bdu Gv    Bh   Bhvd .     . .
  . . Bhv Ghd Ghu   Bu   Bhu  .     . .
  . . .   .   .     .    .    .     . .
  . . .   .   .     .    .    .     . .
win_in: 3
unique: line
solution: [e2=u, g7-g8, e3-g3, e2-h2]
difficulty: 4
themes: [double-move, extra-move, last-tile, quiet-key, right-tile, split]
game: [a1=vdu, _a2=hvdu, b1=vu, _a3=v, c2=hvdu, _a1=hvu, b3=hvd, _b4=hd, b4=hu, _a4=hu, _b3=du, b2=hv, a3=h, _a_1=hdu, _c4=hv, a2=du, a4=u]
