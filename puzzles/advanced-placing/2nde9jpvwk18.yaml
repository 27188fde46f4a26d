format: 1
id: 2nde9jpvwk18
variant: advanced
to_move: green
table: |
  . . .     .    .    .   .    . .
  . . .     .    .    .   .    . .
  . . .     .    Gvd  Ghv .    . .
  . . .     Gdu  Bhu  Bd  Bdu  . .
  . . Bhvdu Bhvu Bhd  Gu  .    . .
  . . .     Ghvu Bhdu Gh  Gvdu . .
  . . Bh    Bhv  Ghd  .   .    . .
  . . .     .    .    .   .    . .
  . . .     .    .    .   .    . .
win_in: 3
unique: line
solution: [h6=hvdu, e6-h4, g6-d8, h6-d9]
difficulty: 3
themes: [double-move, extra-move, last-tile, split]
game: [a1=hu, b2=u, c1=du, b_1=hv, a3=hdu, a4=hd, _a2=hvu, _a3=hvu, a2=hd, a_1=vd, _b4=h, _a1=du, b1=d, b3=h, _b2=hvdu, c3=vdu, _a4=hv]
