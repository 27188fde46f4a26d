format: 1
id: 9wntwjhfqfcf
variant: advanced
to_move: blue
table: |
  . . .    .    .     .   .     .   .    . .
  . . .    .    .     .   .     .   .    . .
  . . .    Gd   Bv    .   .     .   .    . .
  . . .    Bu   Bhvdu .   .     .   .    . .
  . . Bhdu .    .     Gdu Ghvdu .   .    . .
  . . .    Bvd  Bhvu  .   Bhv   .   .    . .
  . . .    Gvdu .     .   Gvd   .   .    . .
  . . .    .    Gv    Ghd .     Bhd Ghvu . .
  . . .    .    Ghv   .   .     Bdu .    . .
  . . .    .    .     .   .     .   .    . .
  . . .    .    .     .   .     .   .    . .
win_in: 2
unique: strict
solution: [h8-e7, i8-b4, h9-g9]
difficulty: 2
themes: [block-and-attack, broken-three, counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=du, b_1=hvu, a_1=hd, _a_2=vd, _a_3=hv, _b_4=du, _c_5=hvdu, _d_6=d, _c_6=v, _b_1=hd, _c_3=hvu, _c1=hv, _d_3=vd, _a_4=hvdu, _e_4=hdu, _c_1=v, _d_5=u, _d_2=vdu]
