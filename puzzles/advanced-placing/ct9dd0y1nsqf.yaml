format: 1
id: ct9dd0y1nsqf
variant: advanced
to_move: blue
table: |
  . . .    .     .    .    .    .   .     .  . .
  . . .    .     .    .    .    .   .     .  . .
  . . .    .     .    Bdu  .    Bvd .     .  . .
  . . .    .     Bhdu .    Ghvd .   Bhvdu Gh . .
  . . Bv   Ghvdu .    .    Gdu  Gu  Bhv   .  . .
  . . Bhvd Ghv   Gvd  Gvdu Bvu  .   .     .  . .
  . . .    .     Gvu  .    .    .   .     .  . .
  . . .    .     .    .    .    .   .     .  . .
  . . .    .     .    .    .    .   .     .  . .
win_in: 3
unique: line
solution: [b7=u, d5-d4, g6-d5, e6-h4, c6=hvu]
difficulty: 4
themes: [decoy, double-move, forcing, gap, last-tile, right-tile, turn]
game: [a1=hvdu, b_1=hdu, a2=hv, c_2=du, d_1=hvd, _a1=v, d1=du, e_2=vd, c2=vdu, f_1=hvdu, b3=vu, f1=hv, g_1=h, d2=vu, b2=vd, _a2=hvd, e1=u]
