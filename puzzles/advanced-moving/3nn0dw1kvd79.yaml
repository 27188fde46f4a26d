format: 1
id: 3nn0dw1kvd79
variant: advanced
to_move: green
table: |
  . . .   .   .    .   .     .    .  . .
  . . .   .   .    .   .     .    .  . .
  . . .   .   .    Bdu .     .    .  . .
  . . .   .   .    Bhu Bhvdu .    .  . .
  . . .   .   Bhvu Bu  .     .    .  . .
  . . .   Bh  Bvu  Ghv Ghvdu .    .  . .
  . . Gdu Bhv Ghvd .   Bhdu  .    .  . .
  . . .   Gu  .    .   .     Ghdu Gh . .
  . . .   Ghu Ghd  .   .     .    .  . .
  . . .   .   .    .   .     .    .  . .
  . . .   .   .    .   .     .    .  . .
win_in: 2
unique: strict
solution: [h8-f7, i8-h7]
difficulty: 2
themes: [double-move, extra-move, split]
game: [a1=hv, b2=hdu, _a2=hvd, a_1=u, _b3=u, a_2=hu, _c2=du, a_3=du, _b4=hu, _b2=hv, c3=hdu, _a_1=hvu, d3=h, _a1=vu, _a4=hd, b_2=hvdu, b1=hvdu, _b1=h]
