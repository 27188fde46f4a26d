format: 1
id: tbehz93jyvpf
variant: advanced
to_move: blue
table: |
  . . .  .    .     .     .   .    . .
  . . .  .    .     .     .   .    . .
  . . .  .    .     Gh    Ghd Bhvd . .
  . . .  .    Gu    Bdu   .   .    . .
  . . .  .    Gvd   Bvu   Bh  .    . .
  . . .  .    Bhvdu Ghvdu .   .    . .
  . . Bd Bhdu Gvdu  .     Ghv .    . .
  . . .  Gdu  .     .     .   Bhv  . .
  . . .  Bvd  .     Ghvd  .   .    . .
  . . .  .    .     .     .   .    . .
  . . .  .    .     .     .   .    . .
win_in: 2
unique: strict
solution: [f4-g4, f9-c8, h3=hvu]
difficulty: 3
themes: [counter-threat, split, turn]
game: [a1=du, _a2=vd, _a3=hvdu, _a4=vdu, b2=h, _b5=du, c3=vu, b4=hv, _b6=vd, a_1=h, _c4=d, b_1=hd, c5=hv, b6=hvdu, _b4=hdu, a6=hvd, c_1=hvd, _a1=u, c3-a2, b6-a3]
