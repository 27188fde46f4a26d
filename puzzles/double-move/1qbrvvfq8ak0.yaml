format: 1
id: 1qbrvvfq8ak0
variant: advanced
to_move: green
table: |
  . . .    .    .     .   .  .     .   . .
  . . .    .    .     .   .  .     .   . .
  . . .    .    .     Bh  .  .     .   . .
  . . .    Bhdu Bd    .   Gu .     .   . .
  . . .    .    Ghvd  Gdu Gh .     Gvd . .
  . . Ghv  .    .     Bdu .  Ghvdu Bhv . .
  . . Gvdu .    Bhd   .   .  Gvu   Bhu . .
  . . .    Bhvu .     .   .  .     .   . .
  . . .    .    .     .   .  .     .   . .
  . . .    .    Bhvdu .   .  .     .   . .
  . . .    .    .     .   .  .     .   . .
  . . .    .    .     .   .  .     .   . .
win_in: 3
unique: line
solution: [h7-i4, e10-h5, c7-i3, c6-i2]
difficulty: 5
themes: [double-move, extra-move, split, zugzwang]
game: [a1=h, _a2=du, b2=hvdu, _b3=hd, _c4=u, c2=hv, _a1=du, _b_1=d, _d3=vdu, _a_2=h, _d2=hv, c3=hu, b3=vu, _b5=hvu, c1=vd, _b6=hvdu, _b1=hvd, _c_1=hdu, _c4-a_1, _b5-_c4]
