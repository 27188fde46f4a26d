format: 1
id: xg95nccjgd0v
variant: advanced
to_move: green
table: |
  . . .     .    .     .    .   .  . .
  . . .     .    .     .    .   .  . .
  . . .     .    Gvu   .    .   .  . .
  . . .     .    .     Ghvd .   .  . .
  . . .     .    Bh    Bhdu Gdu .  . .
  . . .     Bhvu .     Bhv  Gh  Gd . .
  . . .     .    Bdu   Bhd  .   .  . .
  . . .     Bu   .     Gvdu .   .  . .
  . . Ghvdu Ghu  Bhvdu .    .   .  . .
  . . Ghv   .    Bhu   .    .   .  . .
  . . .     .    .     .    .   .  . .
  . . .     .    .     .    .   .  . .
win_in: 2
unique: strict
solution: [c9-d2, e7-c6, e3=hd]
difficulty: 3
themes: [gap, pinned-tile, right-tile, sacrifice, turn]
game: [a1=h, _a1=hv, b1=d, _b2=du, a_1=du, _c3=u, _c4=hu, _c1=hvu, _a_2=hvd, _b4=hvdu, _d4=hvdu, _a2=hd, _a3=vdu, _b5=hu, _d5=hv, _b_1=h, _b_3=vu, _a_1=hdu]
