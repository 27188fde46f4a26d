format: 1
id: 2hc95vhnfjgb
variant: advanced
to_move: blue
table: |
  . . .    .     .     .    .   .  . .
  . . .    .     .     .    .   .  . .
  . . Bhvd .     Bh    .    Ghd .  . .
  . . Ghu  Ghvdu .     Bvdu .   Bu . .
  . . Gvdu .     Bhvdu Gdu  Gh  .  . .
  . . .    Gd    Ghvd  Bhu  Bhv .  . .
  . . .    .     Bvu   Bdu  .   .  . .
  . . .    .     .     .    Ghv .  . .
  . . .    .     .     .    .   .  . .
  . . .    .     .     .    .   .  . .
win_in: 2
unique: strict
solution: [f7-b2, g8-a1, f6=vd]
difficulty: 2
themes: [double-threat, split, stranding, turn]
game: [a1=vdu, a2=du, _a_1=h, _a3=hvd, _a4=vu, _b1=hvdu, a4=du, _c2=vdu, _c_1=hvd, _c1=hu, b3=hv, b_1=hd, _a2=hvdu, _b3=d, c1=u, b2=h, a3=hu, b5=hv]
