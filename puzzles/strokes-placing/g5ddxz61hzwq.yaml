format: 1
id: g5ddxz61hzwq
variant: advanced
to_move: green
table: |
  . . .  .   .     .   .    .     . .
  . . .  .   .     .   .    .     . .
  . . Bh .   .     Ghd Bhdu Bvd   . .
  . . Gu Gvd .     .   Bhvu .     . .
  . . .  Bhd .     Bd  .    .     . .
  . . .  .   Ghvdu .   Gv   Bhvdu . .
  . . .  .   .     Gdu Ghvu Bhv   . .
  . . .  .   .     .   .    .     . .
  . . .  .   .     .   .    .     . .
win_in: 2
unique: strict
solution: [g5=hv, g8=du, h9=vdu]
difficulty: 3
themes: [broken-three, counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=d, _a2=hvdu, b_1=hvu, a3=du, _b1=hd, b3=hvu, c2=hvdu, _b_1=vd, _c_2=h, a_2=hd, b_2=hdu, _c_1=u, c3=hv, b2=v, c_2=vd]
