format: 1
id: pgsphmse7wc0
variant: advanced
to_move: blue
table: |
  . . .     .   .    .   .     .   .   . .
  . . .     .   .    .   .     .   .   . .
  . . .     .   Bhdu Bh  Gu    .   .   . .
  . . .     Gvu Ghvu .   .     .   .   . .
  . . Ghvdu .   Gh   .   .     Gdu .   . .
  . . .     Bu  Bhv  .   Bhvdu .   Ghu . .
  . . Gvdu  .   Bhvd Bdu Bvd   .   .   . .
  . . .     .   .    Bvu .     Ghv .   . .
  . . .     .   .    .   .     .   .   . .
  . . .     .   .    .   .     .   .   . .
win_in: 3
unique: line
solution: [g6-b4, h5-h7, g7-a3, h8-f2, d6=d]
difficulty: 5
themes: [gap, kept-tile, quiet-key, right-tile, sacrifice, split, stranding, turn]
game: [a1=u, _a_1=hvdu, b2=hvd, a_2=vu, c2=du, b_2=hvu, c_3=h, d_3=u, d1=hvdu, _a2=vdu, c3=vu, e_1=du, d2=vd, f1=hu, b1=hv, b_1=h, b_3=hdu, e3=hv]
