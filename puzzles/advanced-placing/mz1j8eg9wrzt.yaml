format: 1
id: mz1j8eg9wrzt
variant: advanced
to_move: green
table: |
  . . .     .    .     .    .   . .
  . . .     .    .     .    .   . .
  . . .     .    .     Gd   .   . .
  . . .     Gv   Ghdu  .    Bhv . .
  . . .     Ghv  Bhd   Bhvd Bdu . .
  . . Ghvdu Ghu  Gvu   Ghvu Bhu . .
  . . Bu    Bhdu Bhvdu Bh   .   . .
  . . .     .    .     .    .   . .
  . . .     .    .     .    .   . .
win_in: 3
unique: line
solution: [b5=du, g6-a6, d5-g6, a6-e8, e6=hd]
difficulty: 3
themes: [decoy, double-move, forcing, gap, last-tile, turn]
game: [a1=hdu, b_1=vu, b_2=hd, b_3=hdu, _a1=u, c_4=d, d_3=hv, _a_1=hvdu, d_2=du, a_2=hv, b1=hvdu, a_1=hu, c1=h, a_3=v, d_1=hu, c_1=hvu, c_2=hvd]
