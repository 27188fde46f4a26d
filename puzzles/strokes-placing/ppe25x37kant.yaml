format: 1
id: ppe25x37kant
variant: advanced
to_move: blue
table: |
  . . .   .   .   .    .    .     . .
  . . .   .   .   .    .    .     . .
  . . .   Bu  .   .    .    .     . .
  . . .   Bv  Gd  .    .    .     . .
  . . Ghv .   .   Gdu  .    Bhvd  . .
  . . Bhv Bhu Bvu Ghdu Bhdu Ghvdu . .
  . . .   .   Bdu Ghvu .    .     . .
  . . .   Ghu .   .    .    .     . .
  . . Gv  Gvu .   .    .    .     . .
  . . .   .   .   .    .    .     . .
  . . .   .   .   .    .    .     . .
win_in: 2
unique: strict
solution: [c2=hvdu, c5-g5, d3=d]
difficulty: 3
themes: [double-threat, fork, gap, last-tile, turn]
game: [a1=hdu, _a2=du, _b3=hu, _b1=hu, _c_1=hv, _a1=vu, _c4=v, b1=hdu, c1=hvdu, _b_2=v, a_1=du, _b_3=u, a2=hvu, _c1=hv, _b4=vu, c_1=hvd, _a_2=d]
