format: 1
id: at0vpsz3jq0d
variant: advanced
to_move: green
table: |
  . . .  .  .     .   .    .    .   . .
  . . .  .  .     .   .    .    .   . .
  . . .  .  Ghvdu Gvd Ghdu .    .   . .
  . . .  .  .     Gdu Bdu  Bd   .   . .
  . . .  .  Bvu   .   .    .    Bv  . .
  . . .  .  Bhvdu .   Bvdu Bhvd .   . .
  . . .  Gu .     .   Ghd  Ghvu Ghv . .
  . . Gh .  .     Bhu .    Bhv  .   . .
  . . .  .  .     .   .    .    .   . .
  . . .  .  .     .   .    .    .   . .
win_in: 3
unique: strict
solution: [g7-g5, f8-d2, e3-h9, d2-h10, i7-h5]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, forcing, open-four, sacrifice, split, stranding]
game: [a1=du, _a2=vu, b_1=hdu, _a3=hvdu, _b4=u, c1=d, _c5=h, d2=v, _a_1=hvdu, c3=hvd, c4=hvu, c5=hv, b4=hd, a5=hu, d4=hv, b3=vdu, a_1=vd, b1=du]
