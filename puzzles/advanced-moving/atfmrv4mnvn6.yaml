format: 1
id: atfmrv4mnvn6
variant: advanced
to_move: green
table: |
  . . .    .    .     .     .   .    .   . .
  . . .    .    .     .     .   .    .   . .
  . . .    Gdu  Ghu   .     .   .    .   . .
  . . Bvdu Bhv  Ghvdu Bhvdu Bd  .    .   . .
  . . .    .    Bv    Gvdu  Bvd Ghvd .   . .
  . . .    .    Bhd   Gh    Gu  .    Ghv . .
  . . .    Bhvd Ghd   Bdu   .   .    .   . .
  . . .    .    .     .     .   .    .   . .
  . . .    .    .     .     .   .    .   . .
win_in: 2
unique: strict
solution: [h5-h7, d4-d5, g6=d]
difficulty: 3
themes: [double-move, gap, kept-tile, right-tile, turn]
game: [a1=h, b_1=vd, c_1=hvd, a_2=hvdu, _a_2=hvdu, a2=du, d1=hv, _b_2=hv, _b_3=du, _c_2=vdu, a_1=vdu, _a_1=v, b1=u, b_2=d, _a2=hd, _a1=hd, _a_3=hu, _b2=hvd]
