format: 1
id: w6hv9c6g0b54
variant: advanced
to_move: blue
table: |
  . . .   .   .   .    .     .   . .
  . . .   .   .   .    .     .   . .
  . . .   Ghd .   .    .     .   . .
  . . Gvd Ghv Bh  .    .     .   . .
  . . .   Bhv .   Bvdu Ghvdu Gu  . .
  . . .   Gv  .   Bu   Ghvd  Bvd . .
  . . .   .   Bdu Ghdu Bhvdu .   . .
  . . .   .   .   Bvu  Gdu   .   . .
  . . .   .   .   .    .     .   . .
  . . .   .   .   .    .     .   . .
win_in: 3
unique: line
solution: [e9=hvu, g5-h9, f8-d7, e9-d8]
difficulty: 4
themes: [double-move, extra-move, last-tile, split]
game: [a1=hdu, b1=hvdu, b2=du, c_1=vd, b_2=hvdu, a_2=vdu, c_2=u, _a_3=h, _b_3=hv, a2=vu, _b_4=hd, _a1=du, _c_3=vd, _b_2=hv, b_1=hvd, a_1=u, _b_1=v]
