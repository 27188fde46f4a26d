format: 1
id: wxy9hhsef0cf
variant: advanced
to_move: green
table: |
  . . .   .   .   .    .     .   .   .     . .
  . . .   .   .   .    .     .   .   .     . .
  . . .   .   .   Bv   .     .   .   .     . .
  . . .   Gv  Ghv Ghdu Gu    Bhv .   .     . .
  . . Bdu Gdu .   Bhvd Bhvdu Bhd Bd  .     . .
  . . .   .   .   .    Bhdu  Gvu .   .     . .
  . . .   .   .   Ghvd .     Gvd .   .     . .
  . . .   .   .   .    .     .   Bhu Ghvdu . .
  . . .   .   .   .    .     .   .   .     . .
  . . .   .   .   .    .     .   .   .     . .
win_in: 3
unique: line
solution: [f7-i7, g5-h3, h7-g5, c5-h8, h6=hd]
difficulty: 5
themes: [counter-threat, decoy, forcing, gap, kept-tile, pinned-tile, right-tile, turn]
game: [a1=u, _a2=hvd, _b1=hv, a3=hdu, _c2=du, b1=hv, _a4=hvd, a2=hvdu, _c1=v, _d2=du, b4=vd, c5=hu, d5=hvdu, b2=hd, b3=vu, c2=d, _a1=hdu, _a_1=v]
