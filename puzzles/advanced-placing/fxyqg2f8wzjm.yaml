format: 1
id: fxyqg2f8wzjm
variant: advanced
to_move: blue
table: |
  . . .    .     .    .   . .
  . . .    .     .    .   . .
  . . Bvd  .     Gv   .   . .
  . . Ghv  Ghvdu .    Bhd . .
  . . Bhvd Gdu   Ghdu Gu  . .
  . . Bdu  Ghu   Bu   Bhv . .
  . . Bv   .     .    .   . .
  . . .    .     .    .   . .
  . . .    .     .    .   . .
win_in: 3
unique: line
solution: [e4=vdu, g4=vu, b4=hvdu, h3=hvd, e4=hdu]
difficulty: 4
themes: [block-and-attack, gap, last-tile, turn]
game: [a1=hd, _a2=hdu, _a3=u, _b2=du, a3=hv, _c1=hv, _c_1=vd, _b3=hu, _c3=du, a2=u, _c2=hvd, _a_1=v, _c4=v, _b1=hvdu]
