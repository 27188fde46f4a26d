format: 1
id: 9hbggt12bevc
variant: advanced
to_move: blue
table: |
  . . .     .   .     .    .    .   . .
  . . .     .   .     .    .    .   . .
  . . Gh    Ghv Bd    Gd   Bh   .   . .
  . . Bhvdu Gvu Ghvd  Ghdu Gdu  Bhd . .
  . . .     Bdu .     .    Gvd  .   . .
  . . .     .   Ghvdu .    Bhvd .   . .
  . . .     .   .     Bhv  Bhu  .   . .
  . . .     .   .     .    Bvdu .   . .
  . . .     .   .     .    .    .   . .
  . . .     .   .     .    .    .   . .
win_in: 4
unique: line
solution: [c4-g9, g5=hu, f7-g10, g5-c4, g10-g5, d3-f7, g7=vd]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, right-tile, sacrifice, split, turn]
game: [a1=hvd, a_1=vd, b_2=hd, _a_2=hdu, _b_3=d, _c_2=vu, _c_1=du, _b_2=hvd, _d_2=hvdu, a_2=du, a2=hu, _b1=hvdu, a_3=h, _a_3=d, _a2=hv, _d_3=h, a3=vdu, _c_3=hv]
