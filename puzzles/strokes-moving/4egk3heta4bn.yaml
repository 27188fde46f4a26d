format: 1
id: 4egk3heta4bn
variant: advanced
to_move: green
table: |
  . . .  .   .     .   .    .    . .
  . . .  .   .     .   .    .    . .
  . . Gu .   Ghvdu Bhd Ghdu Gvu  . .
  . . .  Gdu Bhvdu Bh  Bvdu .    . .
  . . .  .   .     Bvd Ghv  .    . .
  . . .  .   Bdu   .   Gh   Bhv  . .
  . . .  .   .     .   Gvd  Bhvd . .
  . . .  .   Ghvu  Bu  .    .    . .
  . . .  .   .     .   .    .    . .
  . . .  .   .     .   .    .    . .
win_in: 3
unique: line
solution: [e8-g8, g4-i8, h3-g4, f3-f7, g6=v]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, right-tile, turn]
game: [a1=hv, _a_1=h, _b_2=hvdu, b2=hv, a3=vd, _a4=u, _c_1=du, _a1=vd, _d_2=u, _b2=du, a_2=hdu, b3=hvd, a2=h, a_1=vdu, _b4=hvu, _b_1=hvdu, b_2=vu, _a_2=hd]
