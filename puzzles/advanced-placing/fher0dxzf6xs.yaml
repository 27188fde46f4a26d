format: 1
id: fher0dxzf6xs
variant: advanced
to_move: blue
table: |
  . . .    .   .    .     .     . .
  . . .    .   .    .     .     . .
  . . .    .   .    Bhdu  .     . .
  . . .    .   Bdu  .     Bhvdu . .
  . . .    Gd  Bhv  Bu    Ghd   . .
  . . .    .   Gvdu Ghu   Gv    . .
  . . .    .   Bvu  Ghvdu .     . .
  . . Bhvd .   Bhu  .     Ghvu  . .
  . . .    Gdu .    .     .     . .
  . . .    .   .    .     .     . .
  . . .    .   .    .     .     . .
win_in: 2
unique: strict
solution: [e9=v, h3=hv, e8=vd]
difficulty: 3
themes: [gap, last-tile, right-tile, turn]
game: [a1=hvdu, a2=hd, _a_1=hdu, _a3=hu, _b4=vu, _a4=hvdu, _b5=hu, a5=hvu, _b2=hv, _c6=du, _d5=hvd, _c2=d, _b1=du, _b3=vdu, _a2=u, a3=v]
