format: 1
id: hgngyvmgycvk
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    .  .   . .
  . . .   .     .     .    .  .   . .
  . . .   Bhu   Ghvdu .    .  Ghv . .
  . . .   Bhvdu Bhvd  Bvdu .  Bv  . .
  . . Ghu .     Gdu   Ghvd Gd Bd  . .
  . . Bhv .     .     Ghdu .  .   . .
  . . .   .     .     .    .  .   . .
  . . .   .     .     .    .  .   . .
win_in: 3
unique: line
solution: [c2=du, g6=v, b1=hd, c3=vu, d3=vd]
difficulty: 4
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=vdu, _a_1=hvdu, _a1=hvd, b2=d, c2=d, a2=hvd, c1=v, c_1=hv, _b_1=hu, a3=hdu, _b1=hvdu, _c2=hu, _c3=hv, _a2=du]
