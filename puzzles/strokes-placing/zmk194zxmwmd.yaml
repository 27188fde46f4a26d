format: 1
id: zmk194zxmwmd
variant: advanced
to_move: green
table: |
  . . .    .    .     .     .   .    . .
  . . .    .    .     .     .   .    . .
  . . .    Ghv  .     .     .   .    . .
  . . Bhvu Gv   .     .     .   .    . .
  . . Bdu  .    .     .     .   .    . .
  . . Ghvd Bhdu Bhvdu .     .   .    . .
  . . Bhd  .    Gdu   Ghvdu .   .    . .
  . . .    Gvd  Bhv   .     Bhu Ghdu . .
  . . .    .    .     .     .   .    . .
  . . .    .    .     .     .   .    . .
win_in: 3
unique: line
solution: [f8=u, b6=v, g9=hd, f6=d, f8=d]
difficulty: 3
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=du, _a_1=hdu, _a2=vd, _b_2=du, _a_3=v, a2=hv, _a_4=hv, _b1=hd, b1=hvdu, c2=hu, _b_1=hvd, a_1=hvdu, d2=hdu, _b_3=hvu]
