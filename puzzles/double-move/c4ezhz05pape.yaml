format: 1
id: c4ezhz05pape
variant: advanced
to_move: blue
table: |
  . . .   .   .   .   .     .     .   . .
  . . .   .   .   .   .     .     .   . .
  . . Ghd Ghv .   .   Bhvdu .     .   . .
  . . .   .   Bd  Bhu Bhvu  Gvd   .   . .
  . . .   .   Gdu .   Ghdu  Bh    Bdu . .
  . . .   Bhv .   .   Ghvd  Bhdu  .   . .
  . . .   .   Bvu .   .     Ghvdu Gd  . .
  . . .   .   .   .   .     .     Gv  . .
  . . .   .   .   .   .     .     .   . .
  . . .   .   .   .   .     .     .   . .
win_in: 3
unique: line
solution: [e4-h2, c3-e4, g3-j8, h2-k9]
difficulty: 5
themes: [double-move, extra-move, quiet-key, right-tile, split, stranding]
game: [a1=hdu, b2=d, b_1=du, a_2=vd, _a_2=hvu, _a1=hvd, _a_3=hvdu, b3=v, _b_2=hu, _c_1=du, _c_2=d, _d_3=hv, _d1=hv, _e_3=hd, _c2=vu, _a_1=hdu, a_1=h, a2=hvdu]
