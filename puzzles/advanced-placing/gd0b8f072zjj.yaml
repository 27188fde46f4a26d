format: 1
id: gd0b8f072zjj
variant: advanced
to_move: green
table: |
  . . .   .     .    .   .    .   .   . .
  . . .   .     .    .   .    .   .   . .
  . . .   .     Bhv  .   .    .   .   . .
  . . .   Ghvdu Bhvd Bdu Bvdu .   .   . .
  . . Bvu Gu    Ghvd Gdu Ghv  Ghd .   . .
  . . .   .     Bd   Bv  Ghdu .   Gvd . .
  . . .   .     .    .   .    .   Bhu . .
  . . .   .     .    .   .    .   .   . .
  . . .   .     .    .   .    .   .   . .
win_in: 3
unique: line
solution: [c3=v, h6=hvdu, d4-e2, c3-e1]
difficulty: 4
themes: [double-move, extra-move, last-tile, quiet-key, right-tile, split]
game: [a1=hd, _a_1=vdu, b2=vd, _b_1=du, _c1=hvd, b3=hu, _b1=du, _c2=d, _a1=hv, _c_2=hv, _a2=hdu, _c_1=hvd, _d1=u, _b2=v, _d_1=hvdu, _e1=vu]
