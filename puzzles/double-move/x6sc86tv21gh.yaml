format: 1
id: x6sc86tv21gh
variant: advanced
to_move: blue
table: |
  . . .     .  .    .    .     .   .    . .
  . . .     .  .    .    .     .   .    . .
  . . .     .  Gvd  .    .     .   .    . .
  . . .     .  Gdu  .    Ghv   .   Bhvu . .
  . . .     Bu .    Bhu  Bhd   .   Bdu  . .
  . . Gv    Bh Ghvu Gd   Ghdu  Gvu .    . .
  . . .     .  Bhv  Bvdu .     .   .    . .
  . . Ghvdu .  .    .    Bhvdu .   .    . .
  . . .     .  .    .    .     .   .    . .
  . . .     .  .    .    .     .   .    . .
win_in: 3
unique: line
solution: [f5-f3, c8-j5, f7-g2, g8-h1]
difficulty: 5
themes: [double-move, extra-move, kept-tile, right-tile, sacrifice, split, zugzwang]
game: [a1=hv, b_1=d, b_2=hu, c_1=hdu, d_1=hvu, a_3=du, e_2=du, a_4=vd, _a_1=h, _b_1=v, c_2=hd, _b1=vu, _a_2=u, a_1=hvu, b1=vdu, c_3=hv, c2=hvdu, _b2=hvdu, d_1-e_3, _b1-d_1]
