format: 1
id: dm40zkfm6xpy
variant: advanced
to_move: blue
table: |
  . . .   .    .     .     .    .   .    . .
  . . .   .    .     .     .    .   .    . .
  . . Bhu .    .     .     Ghvd .   .    . .
  . . .   Bvdu Ghv   Gdu   Bdu  Bhd .    . .
  . . .   Bhvd .     Ghd   .    .   Gvdu . .
  . . Gvd .    Bhvdu Bv    Bd   Gu  .    . .
  . . .   .    Gh    Ghvdu Bhv  .   .    . .
  . . .   .    .     .     .    .   .    . .
  . . .   .    .     .     .    .   .    . .
win_in: 2
unique: strict
solution: [d5-h7, c6-d7, e6-i7]
difficulty: 3
themes: [counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=hvdu, b2=hvdu, _a_1=hvd, a_2=hv, c1=d, b_2=du, c_2=du, _b1=vd, d_2=hd, e_1=vdu, c2=hv, a2=h, _a_2=vdu, c_3=hvd, _b_3=hu, b_1=hd, b1=v, d1=u]
