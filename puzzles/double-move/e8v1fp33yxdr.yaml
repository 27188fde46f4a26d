format: 1
id: e8v1fp33yxdr
variant: advanced
to_move: green
table: |
  . . .   .     .    .   .     .    . .
  . . .   .     .    .   .     .    . .
  . . .   Gdu   .    Gd  .     .    . .
  . . Bvd .     .    .   Ghvdu .    . .
  . . .   Bhvdu .    .   Bh    Ghvd . .
  . . Ghd Bdu   Gvdu Gvd .     .    . .
  . . .   Bhvu  Bhd  Ghv .     .    . .
  . . Bhv Bhdu  .    .   .     .    . .
  . . Gh  Bu    .    .   .     .    . .
  . . .   .     .    .   .     .    . .
  . . .   .     .    .   .     .    . .
win_in: 2
unique: strict
solution: [g4-b3, f3-a2]
difficulty: 4
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1=vdu, _a_1=hvdu, b2=hv, _b_2=vd, _a_3=du, a2=hd, b1=vd, _a3=hdu, _b4=h, c_1=h, d_1=hvd, _b3=hv, _b1=hd, _a4=u, c_2=hvdu, _a1=du, b_3=d, _a2=hvu]
