format: 1
id: xpa577qa4g3j
variant: advanced
to_move: blue
table: |
  . . .  .     .     .   .    .    .    .   .   . .
  . . .  .     .     .   .    .    .    .   .   . .
  . . .  Bhu   .     .   Ghvd Gh   .    .   .   . .
  . . .  .     Bu    .   Bhv  Bh   Ghdu .   .   . .
  . . .  Ghvdu .     Gvd .    Bhvu .    Gdu .   . .
  . . .  Bhdu  Bhd   .   .    Ghv  Ghd  .   Bdu . .
  . . Gu .     Bhvdu .   .    .    .    .   .   . .
  . . .  .     .     .   .    .    .    .   .   . .
  . . .  .     .     .   .    .    .    .   .   . .
win_in: 2
unique: strict
solution: [d6-j4, c7-k4, e7-f4]
difficulty: 2
themes: [counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=hvu, b2=hd, _a_1=hv, _b1=vd, _c_1=u, _a_2=hvd, _d_2=hu, _d1=hvdu, _d2=hdu, c1=du, d2=du, b_1=hdu, _c2=hd, a_2=h, a_1=h, _e3=u, _c3=hvdu, a2=hv]
