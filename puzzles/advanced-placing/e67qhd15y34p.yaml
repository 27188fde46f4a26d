format: 1
id: e67qhd15y34p
variant: advanced
to_move: green
table: |
  . . .   .  .    .     .    .     . .
  . . .   .  .    .     .    .     . .
  . . .   .  .    .     .    Ghv   . .
  . . Bhv .  Bhvu .     Bhu  .     . .
  . . .   Bd Bh   Ghvdu Gvd  Gdu   . .
  . . .   .  Bdu  Ghvd  Bvdu .     . .
  . . .   .  .    Gvdu  .    Bhvdu . .
  . . .   .  .    Gh    Gvu  .     . .
  . . .   .  .    .     .    .     . .
  . . .   .  .    .     .    .     . .
win_in: 2
unique: strict
solution: [h9=d, e8=hd, g8=hd]
difficulty: 3
themes: [gap, last-tile, right-tile, turn]
game: [a1=hvdu, b2=vdu, a3=vdu, b_1=hu, c_2=hv, _a_1=hvu, a4=h, _b1=d, b4=vu, _c_1=hv, b1=vd, _a1=h, c1=du, c3=hvdu, a2=hvd, _a2=du]
