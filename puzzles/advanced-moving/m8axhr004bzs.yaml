format: 1
id: m8axhr004bzs
variant: advanced
to_move: green
table: |
  . . .   .  .   .   .     .     .    .   . .
  . . .   .  .   .   .     .     .    .   . .
  . . .   .  .   Bu  .     .     .    .   . .
  . . .   .  .   Ghd Ghvdu .     .    .   . .
  . . .   .  Gdu Bhu Ghv   Bhvdu .    .   . .
  . . Bvu .  Bdu .   Bhvd  Bv    Ghvd Bhv . .
  . . .   Gh .   .   Gu    Gvdu  .    .   . .
  . . .   .  .   .   Bvdu  Ghu   .    .   . .
  . . .   .  .   .   .     .     .    .   . .
  . . .   .  .   .   .     .     .    .   . .
win_in: 2
unique: strict
solution: [i6-h9, j6-f7, h8=vd]
difficulty: 4
themes: [gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=vdu, _a_1=hvd, _a_2=hv, _b_2=hu, b_1=hvd, _c_1=du, _b_3=hd, _b_4=u, _d1=h, _e_1=vu, _c_2=du, c_1=hv, _a_3=hvdu, a_1=v, a2=hu, _a2=vdu, _a1=u, a_2=hvdu]
