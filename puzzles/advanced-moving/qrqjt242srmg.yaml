format: 1
id: qrqjt242srmg
variant: advanced
to_move: blue
table: |
  . . .     .     .   .    .  .    . .
  . . .     .     .   .    .  .    . .
  . . Bvdu  Bhd   Bh  .    .  .    . .
  . . Ghvdu Ghv   Gd  Gvu  .  .    . .
  . . .     Bhvdu Bdu Bvd  .  Ghdu . .
  . . Gdu   Bhv   Ghu Bu   Gh .    . .
  . . .     .     .   Bhvd .  .    . .
  . . .     .     .   Ghvu .  .    . .
  . . .     .     .   .    .  .    . .
  . . .     .     .   .    .  .    . .
win_in: 2
unique: strict
solution: [f7-d2, f8-c2, d3=vu]
difficulty: 3
themes: [gap, kept-tile, right-tile, split, stranding, turn]
game: [a1=hvdu, b_1=d, a2=hv, c_1=vu, c1=vd, d2=h, c3=hvd, _a_1=hvdu, _a_2=vdu, _a2=du, a_2=hd, e1=hdu, b1=du, a_1=hv, b_2=h, c4=hvu, c2=u, b2=hu]
