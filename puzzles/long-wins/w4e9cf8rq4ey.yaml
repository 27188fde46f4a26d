format: 1
id: w4e9cf8rq4ey
variant: advanced
to_move: green
table: |
  . . .  .     .    .    .    .     . .
  . . .  .     .    .    .    .     . .
  . . .  .     .    Ghdu Ghvd .     . .
  . . .  .     .    Gvu  Bd   .     . .
  . . .  Bhvdu Bhv  Bhvu Bdu  .     . .
  . . Bh .     Bhu  Ghv  .    .     . .
  . . .  Gd    Bhdu Ghu  .    Ghvdu . .
  . . Gh .     .    Gdu  .    .     . .
  . . .  .     .    Bvu  .    .     . .
  . . .  .     .    .    .    .     . .
  . . .  .     .    .    .    .     . .
win_in: 4
unique: line
solution: [h7-f2, f5-b5, f8-c5, f9-d6, g3-f5, e6=vd, f3=vdu]
difficulty: 5
themes: [comeback, decoy, gap, split, stranding, tempo, turn]
game: [a1=hv, b_1=du, a2=hu, b_2=d, a_3=hdu, a_1=hvu, a3=du, _a1=hu, c1=hvd, _b_1=hvdu, c2=hvdu, _c1=h, _b2=d, _a_1=hv, _c3=h, a4=vu, a_2=vu, _a2=hdu, c1-b_3]
