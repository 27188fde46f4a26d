format: 1
id: mvx7whp9qxck
variant: advanced
to_move: green
table: |
  . . .    .   .  .     .     .    .    . .
  . . .    .   .  .     .     .    .    . .
  . . .    .   .  .     Bvu   Bdu  .    . .
  . . .    Bhv Gu .     .     .    Gvdu . .
  . . .    Bv  .  Bhu   Gvd   Gdu  .    . .
  . . Gh   .   .  Bhvdu Ghvdu Bvdu .    . .
  . . Ghvd .   .  Ghv   Ghd   .    .    . .
  . . .    .   .  Bhvu  .     .    .    . .
  . . .    .   Bd .     .     .    .    . .
  . . .    .   .  .     .     .    .    . .
  . . .    .   .  .     .     .    .    . .
win_in: 3
unique: line
solution: [i4-d7, h3-h4, g6-e7, d5-h7, d7=hdu]
difficulty: 5
themes: [gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=vd, _a2=hvdu, b1=du, _a1=hu, c_1=vdu, b_2=du, _b_1=u, _c_1=hv, a3=hd, a_2=vu, _a3=hv, _c1=v, _d2=h, _a4=hvu, _d3=hvd, b2=vdu, a2=hvdu, _b5=d]
