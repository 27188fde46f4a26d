format: 1
id: feh05572ketv
variant: advanced
to_move: green
table: |
  . . .  .    .     .   .   .     .    . .
  . . .  .    .     .   .   .     .    . .
  . . .  .    .     .   .   Bhvu  Bhd  . .
  . . .  .    .     .   Gu  .     .    . .
  . . Bd Ghv  .     Bv  Bvd Ghvd  Bdu  . .
  . . .  Gvdu Ghu   .   Bhv Gdu   .    . .
  . . .  Gv   Ghvdu Ghd .   .     Bvdu . .
  . . .  .    .     .   .   Bhvdu .    . .
  . . .  .    .     .   .   .     .    . .
  . . .  .    .     .   .   .     .    . .
win_in: 3
unique: line
solution: [g4-b4, i3-h4, h6-a3, i7-f6, b4=d]
difficulty: 5
themes: [gap, quiet-key, right-tile, split, stranding, turn]
game: [a1=u, b_1=hvu, b2=hvd, a3=hv, b3=du, c4=vdu, _a4=hd, b5=hvdu, _b4=hvdu, c2=du, _c3=vdu, _d2=d, _b3=hu, c_1=hd, _c4=v, a2=vd, _c2=hv, _a2=v]
