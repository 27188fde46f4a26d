format: 1
id: n4pe4dyfdqvd
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .    .   .   . .
  . . .   .    .     .    .    .   .   . .
  . . .   Bhv  Gd    Bhdu .    .   .   . .
  . . Bu  Ghu  Bhvdu Ghd  .    .   .   . .
  . . Ghv Gvdu Gh    .    Bdu  .   Bvd . .
  . . .   Gdu  .     Bh   Ghvd Bvu .   . .
  . . .   .    .     .    .    .   .   . .
  . . .   .    .     .    .    .   .   . .
win_in: 2
unique: strict
solution: [i7=hvd, j5=hvdu, h6=hd]
difficulty: 3
themes: [gap, last-tile, right-tile, turn]
game: [a1=hdu, a2=hd, b3=du, _a1=d, c4=vu, _b2=hu, a4=h, _c3=hv, _c2=u, _b4=du, _a2=hvdu, _b3=vdu, _b1=hv, b4=hvd, d3=vd, _a3=h]
