format: 1
id: vc1vbadc8rvr
variant: advanced
to_move: green
table: |
  . . .   .     .   .    .   .    . .
  . . .   .     .   .    .   .    . .
  . . .   Ghvd  Ghu Bvdu .   Ghdu . .
  . . .   Bhvu  Bvu Bhu  Bhv .    . .
  . . Gdu Bu    Gvu .    .   .    . .
  . . Bh  Bhvdu .   Ghv  Gd  .    . .
  . . .   .     .   .    .   .    . .
  . . .   .     .   .    .   .    . .
win_in: 2
unique: strict
solution: [e6=h, b6=du, f2=hvdu]
difficulty: 2
themes: [broken-three, counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=vu, a2=vu, b_1=vdu, b3=hv, c1=hv, d_1=hdu, _a3=hvdu, c3=d, _a2=u, _b2=du, _b3=h, _a_1=hvd, _a1=hvu, a_1=hu, b1=hu]
