format: 1
id: nn4txtj8d4bz
variant: advanced
to_move: green
table: |
  . . .   .     .     .    .   . .
  . . .   .     .     .    .   . .
  . . .   Bv    .     .    .   . .
  . . .   Ghdu  Ghd   .    Bhv . .
  . . Bu  Bvdu  .     Bhd  .   . .
  . . Gvd Bhvdu Ghvd  .    .   . .
  . . .   Ghv   Bvd   Bhvd .   . .
  . . .   Bdu   Ghvdu Gdu  .   . .
  . . .   .     Gd    .    .   . .
  . . .   .     .     .    .   . .
  . . .   .     .     .    .   . .
win_in: 2
unique: strict
solution: [e5=v, d3-c4, e4=vu]
difficulty: 3
themes: [double-threat, last-tile, right-tile, turn]
game: [a1=vdu, b2=hvd, a2=hvdu, b_1=hd, a_2=v, a_1=hdu, c1=hd, a3=hv, d_1=hv, b4=hvdu, a4=du, b5=d, c3=hvd, c4=du, _a1=u, _a2=vd, b3=vd]
