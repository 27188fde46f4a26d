format: 1
id: r94vzna8eyxt
variant: advanced
to_move: green
table: |
  . . .    .    .     .     .    .    . .
  . . .    .    .     .     .    .    . .
  . . Gvu  Bh   Bhvdu Bdu   .    .    . .
  . . Ghdu .    Bhd   Ghv   .    Bhv  . .
  . . .    Bhdu .     Gd    .    Bhvu . .
  . . .    .    .     .     Gdu  .    . .
  . . .    .    Bd    Ghvdu Bhu  Ghu  . .
  . . .    .    Gv    .     Ghvu .    . .
  . . .    .    .     .     .    .    . .
  . . .    .    .     .     .    .    . .
win_in: 2
unique: strict
solution: [g6-e6, h4-b3, g8=hvd]
difficulty: 3
themes: [broken-three, double-threat, sacrifice, split, stranding, turn]
game: [a1=d, _a_1=hd, b2=du, _b1=hdu, _c_1=hdu, c1=hvu, a3=hvdu, _a3=d, _a4=v, _a_2=hvdu, _c_2=vu, c_1=hv, b4=hvu, a_2=du, c3=hu, _b_2=h, a_1=hv, b3=hu]
