format: 1
id: pj9yhpmsbste
variant: advanced
to_move: blue
table: |
  . . .   .    .    .    .   .     .    . .
  . . .   .    .    .    .   .     .    . .
  . . .   .    .    .    .   .     Bhvd . .
  . . .   .    .    .    Bvd .     .    . .
  . . Bdu Ghv  .    Gvd  Gd  Bhvdu .    . .
  . . Gvu .    Bu   Ghvd Bhv Bv    Bhd  . .
  . . .   Bhdu Ghdu .    Gdu Ghvdu .    . .
  . . .   .    .    .    .   Gh    .    . .
  . . .   .    .    .    .   .     .    . .
  . . .   .    .    .    .   .     .    . .
win_in: 3
unique: line
solution: [i3-j6, f6-i7, h5-f6, h8-d6, h6=h]
difficulty: 4
themes: [comeback, decoy, forcing, gap, split, turn]
game: [a1=hvdu, a_1=v, a2=h, a_2=hvdu, b_3=du, _a_3=vd, _b_2=vd, _c_1=u, _b_1=hvd, _d1=hdu, _d_2=hv, b_1=hd, _e_1=vu, _a_1=hv, _a_2=d, _e_2=du, _c1=hdu, b_4=hvd, b_3-_a1]
