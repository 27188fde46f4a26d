format: 1
id: s5bczzpxepq5
variant: advanced
to_move: green
table: |
  . . .    .    .    .    .     .  .     . .
  . . .    .    .    .    .     .  .     . .
  . . .    .    .    .    Bh    .  .     . .
  . . .    .    Bhv  Bhvd Ghv   Bd .     . .
  . . Ghvu .    Ghdu .    Gv    .  Ghvdu . .
  . . .    .    .    .    Bhd   Gd .     . .
  . . Gdu  Bdu  .    Ghu  Bhvdu .  .     . .
  . . .    Bhdu Gvu  .    .     .  .     . .
  . . .    .    .    Bhu  .     .  .     . .
  . . .    .    .    .    .     .  .     . .
  . . .    .    .    .    .     .  .     . .
win_in: 4
unique: line
solution: [c5-j4, d8-i4, c7-k3, g7-h5, e8-g7, d7-d4, h6=u]
difficulty: 5
themes: [comeback, counter-threat, decoy, gap, quiet-key, split, stranding, turn]
game: [a1=hu, b1=hvdu, _a2=vu, _b2=hdu, _c1=du, b_1=hd, b_2=v, a_3=hvd, _a_2=hdu, c_3=d, _d_1=hvdu, _b1=du, _c_2=hvu, a3=hu, b_3=hv, b_4=h, c_1=d, _a_3=hv, _d_1-d_2]
