format: 1
id: 71f3p71qw0c6
variant: advanced
to_move: blue
table: |
  . . .  .     .   .     .   . .
  . . .  .     .   .     .   . .
  . . .  Ghdu  Gvu Bh    .   . .
  . . .  Bvdu  Bhv Gu    .   . .
  . . .  .     Ghv Bhvdu Bhd . .
  . . .  .     Bdu Bvd   .   . .
  . . .  Ghvu  .   .     .   . .
  . . Gh Ghvdu .   .     .   . .
  . . .  .     .   .     .   . .
  . . .  .     .   .     .   . .
win_in: 3
unique: line
solution: [g4=d, d5=du, h3=hvu, e2=hu, g4=u]
difficulty: 4
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=hd, _a_1=u, _a2=vd, _b_2=vu, _b2=du, _c3=hvu, _a_2=h, _d4=h, _b_1=hv, _c_2=hdu, _a1=hvdu, _b1=hv, _c_1=vdu, _c4=hvdu]
