format: 1
id: kks8yqrv1w68
variant: advanced
to_move: green
table: |
  . . .    .    .   .    .     .   .    .     . .
  . . .    .    .   .    .     .   .    .     . .
  . . .    .    .   .    Bh    Bhd .    .     . .
  . . Ghvu Ghv  .   .    Gdu   .   .    .     . .
  . . .    Bvdu Gvd Bhu  .     .   Ghdu Bhvdu . .
  . . .    .    Bd  Gv   Bhv   .   Bdu  .     . .
  . . .    .    .   Bhvd Ghvdu Gd  .    .     . .
  . . .    .    .   .    .     .   Ghd  .     . .
  . . .    .    .   .    .     .   .    .     . .
  . . .    .    .   .    .     .   .    .     . .
win_in: 2
unique: strict
solution: [g4-b3, g3-g8, c4=hvd]
difficulty: 3
themes: [borrowed-line, gap, right-tile, split, stranding, turn]
game: [a1=d, b_1=du, _a1=hvdu, _b1=hvd, b2=hd, _c_1=d, b_2=hdu, _d_2=vdu, _c_2=vd, _a_1=hv, _d_3=hv, _b_2=hu, _a_3=du, a_4=hd, _b_1=v, c_2=hvdu, _e_3=hvu, _a_4=h]
