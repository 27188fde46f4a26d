format: 1
id: nr2hxxevstdf
variant: advanced
to_move: blue
table: |
  . . .    .   .    .     .    .   .   . .
  . . .    .   .    .     .    .   .   . .
  . . Ghdu Bhd .    Bu    .    .   .   . .
  . . .    .   Gdu  Bdu   .    .   .   . .
  . . .    .   Bh   Ghvdu Bhv  Gvd .   . .
  . . .    .   .    Bhvdu Gv   Bvd .   . .
  . . .    .   Bhvu .     Ghvd .   Ghv . .
  . . .    .   .    Bhdu  .    .   .   . .
  . . .    Gd  Gvu  .     .    .   .   . .
  . . .    .   .    .     .    .   .   . .
  . . .    .   .    .     .    .   .   . .
win_in: 3
unique: line
solution: [h6-d5, i7-d4, f8-c5, d9-g4, d5=hu]
difficulty: 5
themes: [gap, kept-tile, quiet-key, right-tile, split, stranding, turn]
game: [a1=hdu, b_1=hvd, c_2=vd, _a2=vu, b_3=hv, _b2=d, a_4=du, _a_4=du, _a_3=h, d_1=hv, a_5=u, c_3=vd, _b_5=hd, _c_5=hdu, _a_1=hvu, b_2=v, a_2=hvdu, a_3=hvdu]
