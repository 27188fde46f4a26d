format: 1
id: 8s9qd0tjtbkg
variant: advanced
to_move: green
table: |
  . . .     .    .     .    . .
  . . .     .    .     .    . .
  . . .     .    Bvu   .    . .
  . . Gvd   Ghdu Gu    .    . .
  . . Ghvdu .    Gdu   .    . .
  . . .     Bu   .     Bdu  . .
  . . Gvu   .    Bhvu  Ghvd . .
  . . .     Bvdu Bhvdu Bv   . .
  . . .     .    .     .    . .
  . . .     .    .     .    . .
win_in: 3
unique: line
solution: [c6=h, c3=hu, c8=hv, b6=hv, c6=v]
difficulty: 5
themes: [gap, last-tile, quiet-key, turn]
game: [a1=du, _a2=u, a_1=u, a3=hvu, b3=hvd, a4=hvdu, _a_1=hdu, a_2=vu, _b1=hvdu, _a4=vdu, _b3=vu, b2=du, _b_1=vd, b4=v]
