format: 1
id: f9vvwbw4m2bt
variant: advanced
to_move: green
table: |
  . . .  .   .     .     .    .  .    . .
  . . .  .   .     .     .    .  .    . .
  . . .  Gv  .     .     Gdu  .  Gvu  . .
  . . .  Ghu .     Bhv   .    .  Bhdu . .
  . . Bv .   Ghvdu Bdu   Ghv  Gd Bhd  . .
  . . .  .   Bvd   Bhvdu Ghvd .  Bhvd . .
  . . .  .   .     Bu    Ghdu .  .    . .
  . . .  .   .     .     .    .  .    . .
  . . .  .   .     .     .    .  .    . .
win_in: 3
unique: line
solution: [i3-g4, f6-d5, d3-g8, c5-f6, g7=vdu]
difficulty: 5
themes: [gap, kept-tile, pinned-tile, quiet-key, right-tile, turn]
game: [a1=hvd, _a_1=du, b_1=d, _a_2=hv, a_3=du, c1=hvd, a2=hdu, c_1=hd, _b_1=hvdu, _b1=vd, _c_2=hu, c_2=hdu, c_3=vu, _d_1=v, a_1=hv, _a2=u, _c_3=v, _a1=hvdu]
