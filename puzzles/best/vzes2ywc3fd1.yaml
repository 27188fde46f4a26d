format: 1
id: vzes2ywc3fd1
variant: advanced
to_move: blue
table: |
  . . .   .   .     .     .    .    . .
  . . .   .   .     .     .    .    . .
  . . .   .   .     Gh    .    Ghv  . .
  . . .   .   .     Gvu   Bhu  Bvdu . .
  . . .   Bhv Ghdu  Ghvdu Bdu  Bh   . .
  . . .   Bd  Bhvdu Bhd   Ghvd .    . .
  . . Gvd .   Gdu   .     .    Bhvd . .
  . . .   .   .     .     .    Gd   . .
  . . .   .   .     .     .    .    . .
  . . .   .   .     .     .    .    . .
win_in: 3
unique: line
solution: [e6-h6, h3-g7, d5-h3, g6-d7, h5=v]
difficulty: 5
themes: [decoy, forcing, gap, pinned-tile, right-tile, sacrifice, turn]
game: [a1=hvdu, b_1=hvdu, _a1=d, b_2=vu, _a_1=hv, b_3=h, c_2=hu, d_3=hv, b1=hd, a_1=hdu, c_1=du, c1=hvd, d2=hvd, d3=d, d_2=vdu, a2=du, d_1=h, _b2=vd]
