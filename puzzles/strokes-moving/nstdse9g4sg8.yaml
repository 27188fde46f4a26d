format: 1
id: nstdse9g4sg8
variant: advanced
to_move: blue
table: |
  . . .  .     .    .     .    .   .   . .
  . . .  .     .    .     .    .   .   . .
  . . .  .     .    Bhvdu Bvdu Ghv Bhv . .
  . . .  .     Gvdu Ghvu  Bhvu Ghu .   . .
  . . .  .     Gdu  .     Bd   .   .   . .
  . . .  .     .    Bdu   Bhu  .   .   . .
  . . Bh .     Gh   Gu    Bhd  .   .   . .
  . . .  Ghvdu Ghd  .     .    .   .   . .
  . . .  .     .    .     .    .   .   . .
  . . .  .     .    .     .    .   .   . .
win_in: 3
unique: line
solution: [c7-e3, h3-d4, g4-h3, e5-g4, g3=hdu]
difficulty: 5
themes: [counter-threat, decoy, forcing, gap, turn]
game: [a1=du, _a2=h, b1=hu, _b3=hvdu, _c2=h, _a_1=du, b2=hd, a_2=hvu, b_3=vdu, c_2=hu, b_2=hvu, c_3=hv, a_3=hvdu, _a_2=vdu, d_3=hv, _a3=hd, b_1=d, a2=u]
