format: 1
id: eb03efzjwvnt
variant: advanced
to_move: blue
table: |
  . . .     .   .    .   .     .  .    . .
  . . .     .   .    .   .     .  .    . .
  . . .     Bdu .    .   .     .  .    . .
  . . Bhd   .   .    .   .     Bh Bhvd . .
  . . Gdu   .   Bhu  Ghd Ghvdu .  .    . .
  . . .     Gh  Gvd  .   Gvdu  .  .    . .
  . . .     .   Bvdu Bd  .     .  .    . .
  . . Bhvdu Ghv Gd   Bhv Ghvu  .  .    . .
  . . .     .   .    .   .     .  .    . .
  . . .     .   .    .   .     .  .    . .
win_in: 2
unique: strict
solution: [h4-d5, i4-h5]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1=hvdu, b1=hv, c_1=vdu, c_2=vd, d1=hv, d_3=hd, c_3=hu, e_3=hvdu, f_4=h, b_2=h, g_4=hvd, a_3=du, a_4=hd, e_2=vdu, b_5=du, e1=hvu, d_1=d, c1=d]
