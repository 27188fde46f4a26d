format: 2
id: 5zeyhw62pg7x
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .     .   . .
  . . .   .    .     .    .     .   . .
  . . Bh  .    Ghdu  Bhdu .     .   . .
  . . .   Ghvu Gvu   Bhvd Bdu   Gv  . .
  . . .   Bvd  Ghvdu Bd   Bhvdu Ghv . .
  . . Gdu Bhv  Gvd   .    Bvu   .   . .
  . . .   Gd   .     .    .     .   . .
  . . .   .    .     .    .     .   . .
  . . .   .    .     .    .     .   . .
save_in: 2
solution: [c3-e2]
difficulty: 5
themes: [prevention, right-tile, sacrifice, tempting-defence]
game: [a1=hdu, _a1=hdu, b2=du, _b2=hvu, _b3=vd, _c4=du, b3=hvdu, _a3=hvdu, b4=vu, c2=v, _c1=h, _a2=vu, a2=hvd, _a4=vd, _b4=hv, c3=hv, a3=d, _b5=d]
