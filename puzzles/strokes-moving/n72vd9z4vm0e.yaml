format: 1
id: n72vd9z4vm0e
variant: advanced
to_move: green
table: |
  . . .   .    .     .     .  .   . .
  . . .   .    .     .     .  .   . .
  . . .   .    .     Gh    Bh Bdu . .
  . . Bhd Ghvu .     Gvdu  .  .   . .
  . . Bhv Ghu  Bhvdu Gvu   .  .   . .
  . . .   Bvdu Bhvd  Ghvdu .  .   . .
  . . .   .    .     Gdu   Bd .   . .
  . . Ghv .    Gu    .     .  Bhu . .
  . . .   .    .     .     .  .   . .
  . . .   .    .     .     .  .   . .
win_in: 2
unique: strict
solution: [c8-f2, e5-e7, f3=v]
difficulty: 3
themes: [comeback, gap, split, turn]
game: [a1=h, _a2=vdu, b1=du, _a3=vu, _b4=hvd, _a4=hvdu, a5=d, _c3=hu, _d2=hd, _a5=du, b6=hu, _b6=u, _c7=hv, _d6=hv, _c4=vdu, _c2=hvu, _b3=hvdu, _a1=h, _c7-_d3]
