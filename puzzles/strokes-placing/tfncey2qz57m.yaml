format: 1
id: tfncey2qz57m
variant: advanced
to_move: green
table: |
  . . .  .    .   .     .  .   .   . .
  . . .  .    .   .     .  .   .   . .
  . . .  .    Bvd .     .  .   .   . .
  . . .  Gvd  Bhv Bdu   .  .   Ghd . .
  . . .  Gvdu Ghv Bhvd  .  Gdu .   . .
  . . Bu Ghvd Gh  Bhvdu Gu .   .   . .
  . . .  Bh   .   Bvdu  .  .   .   . .
  . . .  .    Bhd .     .  .   .   . .
  . . .  .    .   .     .  .   .   . .
  . . .  .    .   .     .  .   .   . .
win_in: 3
unique: line
solution: [j3=hvdu, f7-f2, d5-k2, e4-e7, i4=vu]
difficulty: 4
themes: [forcing, gap, last-tile, turn]
game: [a1=hvdu, _a_1=hv, a2=vdu, _b_1=vdu, _c1=u, b1=u, _a3=hd, c_1=du, _a_2=hv, d_2=hd, a_2=du, _b_2=vd, _a_3=vd, _a1=h, _b2=h, _b1=hvd, a_1=hvd]
