format: 1
id: kffms5sgqcrp
variant: advanced
to_move: blue
table: |
  . . .   .   .     .    .   .    . .
  . . .   .   .     .    .   .    . .
  . . .   .   Ghvd  .    .   .    . .
  . . Bhv Ghu .     Ghdu .   Bhvd . .
  . . .   .   Bhvdu Bhu  Bh  .    . .
  . . .   Gd  Gvu   Bhdu .   .    . .
  . . Ghv Gh  .     .    Bhd .    . .
  . . .   .   .     .    .   .    . .
  . . .   .   .     .    .   .    . .
win_in: 3
unique: line
solution: [h8=u, e4=du, i9=du, g6=hvdu, h8=d]
difficulty: 4
themes: [gap, last-tile, quiet-key, turn]
game: [a1=hu, a_1=hdu, a2=hdu, _a_2=hvd, b1=h, _b_1=hu, _c_1=hv, _a2=vu, c_1=hvd, _b3=h, b3=hd, _c3=hv, _a1=hvdu, _b2=d]
