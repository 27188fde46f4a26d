format: 1
id: b6ywgwq2z4pq
variant: advanced
to_move: blue
table: |
  . . .   .   .   .     .    .     . .
  . . .   .   .   .     .    .     . .
  . . .   .   .   Ghd   .    .     . .
  . . .   .   Gh  Ghv   Bhdu .     . .
  . . Gu  .   Bhu Ghvd  Ghdu Bd    . .
  . . Gvd Bdu Bvu Ghvdu Bhvd Bhvdu . .
  . . .   .   Bhv Gdu   .    .     . .
  . . .   .   Bv  .     .    .     . .
  . . .   .   .   .     .    .     . .
  . . .   .   .   .     .    .     . .
win_in: 3
unique: line
solution: [d6-i7, c6-d6, h6-e2, i7-i6]
difficulty: 5
themes: [double-move, extra-move, split, stranding]
game: [a1=hu, b1=hvd, c2=hvd, b3=du, _a2=du, _b1=u, d1=d, c1=hdu, c_1=hdu, b_2=hd, d2=hvdu, _b2=vd, a4=v, b2=hvdu, a3=hv, b_1=hv, a2=vu, a_1=h]
