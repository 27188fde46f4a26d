format: 1
id: fwjh44zqksvf
variant: advanced
to_move: green
table: |
  . . .     .   .    .     .    . .
  . . .     .   .    .     .    . .
  . . Bd    Ghv .    .     .    . .
  . . .     Gdu .    .     Gvdu . .
  . . Ghvdu Bvd Ghvu Bhvdu .    . .
  . . Bhvu  .   Bhv  Ghd   .    . .
  . . Bh    Bvu Ghu  Bdu   .    . .
  . . .     .   Gu   Gv    .    . .
  . . .     .   Bhdu .     .    . .
  . . .     .   .    .     .    . .
  . . .     .   .    .     .    . .
win_in: 3
unique: line
solution: [g4-g7, c3=u, c5-h8, e6-i9, e5=hvd]
difficulty: 5
themes: [forcing, gap, kept-tile, pinned-tile, right-tile, turn]
game: [a1=u, _a_1=vu, b1=v, _b_2=hvu, _b_3=hvdu, b_1=du, _a_4=du, _b_5=d, a_3=hvu, b_3=hvdu, a_1=hu, _b_1=h, c_4=vdu, a2=hdu, _a_5=hv, _a_3=vd, b_2=hd, a_2=hv]
