format: 1
id: byambwbtefpk
variant: advanced
to_move: blue
table: |
  . . .   .   .     .   .   .    . .
  . . .   .   .     .   .   .    . .
  . . .   .   Bhvd  Bu  .   .    . .
  . . Gdu Bh  Ghvdu Gh  Gu  .    . .
  . . .   Bdu Bhvdu Bhd Ghv Gvdu . .
  . . .   .   Bhdu  .   .   Ghu  . .
  . . .   .   .     Gvu .   .    . .
  . . .   .   Bhv   .   .   .    . .
  . . .   .   .     .   .   .    . .
  . . .   .   .     .   .   .    . .
win_in: 2
unique: strict
solution: [e7=vd, c6=hvd, e6=vdu]
difficulty: 3
themes: [gap, last-tile, turn]
game: [a1=u, b2=u, _a1=hvd, b3=hv, _b2=h, c4=hu, _b3=du, c3=vdu, _a4=hdu, a5=vu, _a6=hv, _c2=du, a3=hd, a2=h, _a3=hvdu, _a2=hvdu]
