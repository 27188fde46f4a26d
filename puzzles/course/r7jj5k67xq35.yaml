format: 1
id: r7jj5k67xq35
variant: advanced
to_move: blue
table: |
  . . .     .    .    .     .   .   . .
  . . .     .    .    .     .   .   . .
  . . .     Bhv  .    .     .   .   . .
  . . .     Bhvd Ghdu Ghvu  Bhd Gdu . .
  . . Ghd   .    Bvdu Gu    .   .   . .
  . . Ghvdu .    Ghv  Bhvdu .   .   . .
  . . .     .    Bvd  .     .   .   . .
  . . .     .    .    .     .   .   . .
  . . .     .    .    .     .   .   . .
win_in: 1
unique: strict
solution: [c4=h]
difficulty: 1
themes: [five]
game: [a1=hvu, _a2=vdu, _a3=hv, _b1=hvd, _c2=hd, a3=hvdu, _c3=hvdu, b1=hd, c1=du, _b_1=hv, a2=u, _a4=vd, _a1=hdu]
