format: 1
id: jg3nxzsa4g78
variant: advanced
to_move: blue
table: |
  . . .    .    .     .     .    .   .  . .
  . . .    .    .     .     .    .   .  . .
  . . .    .    .     .     Ghd  .   Gh . .
  . . .    .    .     Gd    Bhv  Bhu .  . .
  . . .    .    Ghu   .     Ghvd .   Bd . .
  . . .    Bhd  .     Bhvdu .    .   .  . .
  . . Bhvd Bh   Ghv   .     Bdu  .   .  . .
  . . .    Ghdu Ghvdu Bhdu  .    .   .  . .
  . . .    .    Gdu   .     .    .   .  . .
  . . .    .    .     .     .    .   .  . .
  . . .    .    .     .     .    .   .  . .
win_in: 2
unique: strict
solution: [h4-h6, i3-d10, i5=u]
difficulty: 3
themes: [double-threat, split, stranding, turn]
game: [a1=hvdu, _a2=hv, b2=du, _b3=hdu, _c2=hvd, b_1=hvd, b_2=hv, _a3=hvdu, c_2=hu, d_3=h, a3=hdu, b_3=hd, d_1=d, a_2=d, _b1=hd, _a4=du, _b2=h, _a_1=hu]
