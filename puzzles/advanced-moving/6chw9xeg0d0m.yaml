format: 1
id: 6chw9xeg0d0m
variant: advanced
to_move: green
table: |
  . . .     .   .     .    .    .   . .
  . . .     .   .     .    .    .   . .
  . . .     Ghv Gdu   .    .    .   . .
  . . Bhvdu Bh  Ghvdu Bdu  .    Bhu . .
  . . .     Bu  Bhvd  Bhdu Ghvu .   . .
  . . Gv    .   Gvu   Gvd  .    .   . .
  . . Gd    Bhv Ghdu  Bhd  .    .   . .
  . . .     .   .     .    .    .   . .
  . . .     .   .     .    .    .   . .
win_in: 2
unique: strict
solution: [g5-e8, h4-d2, e7=vdu]
difficulty: 3
themes: [gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=v, b2=hv, c1=vu, c_1=hvd, a2=d, d_2=du, d1=vd, b_2=h, c_3=du, b_1=u, c_2=hvdu, d2=hd, b_3=hv, d_1=hdu, c2=hdu, a_2=hvdu, e_1=hvu, f_2=hu]
