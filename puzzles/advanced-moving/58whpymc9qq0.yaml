format: 1
id: 58whpymc9qq0
variant: advanced
to_move: green
table: |
  . . .     .    .    .   .   .   .    .    .  . .
  . . .     .    .    .   .   .   .    .    .  . .
  . . .     .    Bhdu Bhu Ghu .   .    .    .  . .
  . . .     Bhvu .    Bhd Gh  .   Ghvd .    .  . .
  . . Bhvdu .    .    .   Ghd .   .    Gdu  Gu . .
  . . Ghvdu .    .    .   .   Bv  Bu   Ghdu .  . .
  . . .     .    .    .   Ghv .   Bdu  .    .  . .
  . . .     .    .    .   .   Bhv .    .    .  . .
  . . .     .    .    .   .   .   .    .    .  . .
  . . .     .    .    .   .   .   .    .    .  . .
win_in: 2
unique: strict
solution: [j5-d2, i4-c1]
difficulty: 3
themes: [double-move, extra-move, split]
game: [a1=hdu, _a2=du, a_1=du, _b1=v, _c_1=hd, _d_2=hd, _c_3=hu, _e_3=hdu, _a_2=hvd, _f_2=hvu, _c2=hv, _g_1=hvdu, b_1=u, _b3=hv, _c_2=h, _a1=u, _g1=hvdu, _d_3=hu]
