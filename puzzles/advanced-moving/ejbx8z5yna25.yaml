format: 1
id: ejbx8z5yna25
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
  . . .   .    .    Bv    Gh   . .
  . . .   .    .    Gvdu  Gu   . .
  . . .   Ghvd Ghu  Bhd   .    . .
  . . Gdu Bhu  Bhdu Ghvdu .    . .
  . . .   Bd   .    Bdu   Bhv  . .
  . . .   .    Ghd  Bhvdu Bhvu . .
  . . .   .    .    .     Ghv  . .
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
win_in: 3
unique: line
solution: [d7-h9, d5-c5, f8-i10, g4-g6, g8=hvd]
difficulty: 5
themes: [double-move, forcing, gap, kept-tile, right-tile, sacrifice, turn]
game: [a1=hvdu, _a1=hd, _b_1=d, _c_2=du, b_1=hv, a_2=hvdu, a_3=hd, a_4=vdu, b1=hvu, _b_3=hvd, a_1=du, b_5=h, _b_2=hu, b2=hv, a_5=v, b_4=u, _a_2=hdu, _a_3=hu]
