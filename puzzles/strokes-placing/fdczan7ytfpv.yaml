format: 1
id: fdczan7ytfpv
variant: advanced
to_move: blue
table: |
  . . .  .   .    .     .     .   . .
  . . .  .   .    .     .     .   . .
  . . .  Gv  .    .     .     .   . .
  . . .  Gvu Bhd  .     Ghvdu .   . .
  . . Bd .   Bhvu Bhvdu .     .   . .
  . . .  Bvd Ghvu Ghdu  Ghv   .   . .
  . . .  Gd  Bhv  Bvdu  Bdu   .   . .
  . . .  .   Gdu  .     .     Ghu . .
  . . .  .   .    .     .     .   . .
  . . .  .   .    .     .     .   . .
win_in: 3
unique: line
solution: [e3=v, e6-f3, f7-e6, d3-h3, e4=vu]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, right-tile, turn]
game: [a1=hu, _a_1=du, _a_2=hv, _b_3=hvdu, _c_2=hvu, _c_4=hd, _d_5=v, _d_2=vd, _d_1=d, _c_3=hvu, _b_2=hdu, _b_1=vdu, _d_4=vu, _e_3=d, _a_4=hvdu, _c_1=hv, _c1=du]
