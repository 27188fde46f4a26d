format: 1
id: w9w2p935bjf7
variant: advanced
to_move: green
table: |
  . . .    .   .   .    .     .     . .
  . . .    .   .   .    .     .     . .
  . . .    .   Gdu .    .     .     . .
  . . .    Gu  .   Ghdu .     Bhvdu . .
  . . Bhdu Gv  Bd  Ghvd Ghvdu .     . .
  . . .    .   Bdu Ghu  .     Bh    . .
  . . .    Bhu Bhd Bhvd .     .     . .
  . . .    .   .   Bhv  Ghd   .     . .
  . . .    .   .   .    .     .     . .
  . . .    .   .   .    .     .     . .
win_in: 4
unique: line
solution: [f9=hv, f7-f10, f9-f7, f10-b6, g5-f9, h6-f2, f6=vd]
difficulty: 5
themes: [clearance, decoy, gap, last-tile, split, stranding, tempo, turn]
game: [a1=hd, b_1=hu, a_2=d, c_2=hvdu, d_1=h, b_2=hvd, d_3=hvdu, _a_3=u, b1=hvd, b_3=hdu, _a1=hu, a_4=du, _b_2=hdu, _a_2=v, a_1=du, c2=hd, b2=hv]
