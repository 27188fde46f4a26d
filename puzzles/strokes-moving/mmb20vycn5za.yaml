format: 1
id: mmb20vycn5za
variant: advanced
to_move: green
table: |
  . . .    .   .   .   .   .    .     . .
  . . .    .   .   .   .   .    .     . .
  . . .    .   .   Gdu Ghv .    .     . .
  . . .    .   Bu  .   Bhd .    .     . .
  . . Ghvd Bhu Ghu Gu  Bv  .    .     . .
  . . .    .   .   .   Gh  Bhdu Ghvdu . .
  . . .    .   .   .   Gvu .    .     . .
  . . .    .   .   Bdu .   .    Bhvdu . .
  . . .    .   .   .   Bhv Ghdu Bhvd  . .
  . . .    .   .   .   .   .    .     . .
  . . .    .   .   .   .   .    .     . .
win_in: 3
unique: line
solution: [g7-h5, i9-g7, h9-e2, i8-f4, h5=hd]
difficulty: 5
themes: [gap, quiet-key, right-tile, sacrifice, split, stranding, turn]
game: [a1=vu, _a2=du, a_1=h, a3=hv, _a_2=u, _b_3=u, _b_2=hu, a_3=hd, a_4=hv, _c_2=hu, _d_2=hvd, b_1=hdu, b3=hdu, c3=hvd, c_1=hvdu, c2=hvdu, _a_4=du, a_2=v]
