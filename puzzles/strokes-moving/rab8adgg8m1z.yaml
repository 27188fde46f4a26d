format: 1
id: rab8adgg8m1z
variant: advanced
to_move: green
table: |
  . . .   .     .    .    .    .  . .
  . . .   .     .    .    .    .  . .
  . . .   Gh    Gdu  .    .    .  . .
  . . .   Bvu   Bhvd .    .    .  . .
  . . .   Ghvdu Bhv  Bd   .    .  . .
  . . .   Bhvdu .    Bvdu Ghvd Bv . .
  . . Ghv .     Ghu  Gvdu Bhu  .  . .
  . . .   Ghd   .    Bdu  .    .  . .
  . . .   .     Gu   .    .    .  . .
  . . .   .     .    .    .    .  . .
  . . .   .     .    .    .    .  . .
win_in: 2
unique: strict
solution: [g6-d7, f8-b7, d3=v]
difficulty: 4
themes: [double-threat, fork, kept-tile, right-tile, sacrifice, turn]
game: [a1=hv, b_1=hvdu, b_2=hvdu, c_3=hvd, b2=hd, d_2=d, c3=u, d_1=vdu, e_1=hvd, f_1=v, b_4=h, e1=hu, d1=vdu, c_2=hv, c1=hu, b_3=vu, c_4=du, d2=du]
