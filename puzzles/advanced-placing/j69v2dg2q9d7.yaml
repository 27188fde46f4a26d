format: 1
id: j69v2dg2q9d7
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .    .     .  .  . .
  . . .   .   .     .    .    .     .  .  . .
  . . .   Ghv .     .    Gvdu Ghvdu .  .  . .
  . . .   Bvd .     Bh   Bhv  Ghvd  .  Gv . .
  . . .   .   Bhvdu .    .    .     Bu .  . .
  . . Gvd .   Ghd   Bhdu Bhvu .     .  .  . .
  . . Bdu Gu  .     .    .    .     .  .  . .
  . . .   .   .     .    .    .     .  .  . .
  . . .   .   .     .    .    .     .  .  . .
win_in: 3
unique: line
solution: [b5=du, c4=vu, h4-g5, i5-g7, j4-g2]
difficulty: 5
themes: [broken-three, counter-threat, double-move, double-threat, last-tile, open-four, quiet-key, split, stranding]
game: [a1=vdu, _a2=h, b2=hvd, _b3=hvdu, b1=hvdu, _c2=vd, _c1=hv, a2=hv, _b4=hd, c3=u, _c5=u, _d5=du, d2=v, _a4=hdu, _d4=vd, a4=hvu]
