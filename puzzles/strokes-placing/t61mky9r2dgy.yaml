format: 1
id: t61mky9r2dgy
variant: advanced
to_move: blue
table: |
  . . .  .     .    .     .    .   . .
  . . .  .     .    .     .    .   . .
  . . .  Ghv   Bhv  .     .    .   . .
  . . .  .     Gvdu .     .    .   . .
  . . Bh Ghvdu .    Gdu   .    .   . .
  . . Bd Ghd   Bhd  Gh    Bdu  Gvd . .
  . . .  .     Bvd  Bhvdu .    .   . .
  . . .  .     Bhvu Gd    Ghvu .   . .
  . . .  .     .    .     .    .   . .
  . . .  .     .    .     .    .   . .
win_in: 3
unique: line
solution: [e5=vdu, e4=hdu, e3-e9, d6-h5, e6=vu]
difficulty: 4
themes: [forcing, gap, last-tile, right-tile, turn]
game: [a1=h, _a1=hd, _b_1=hvdu, b1=du, _a_2=vdu, _a_3=hv, _b1=hd, a2=hvdu, a3=d, _c1=d, b3=hvu, _c_1=h, _b_3=hv, _a3=hvu, a_1=du, _a2=vd, c1=vd]
