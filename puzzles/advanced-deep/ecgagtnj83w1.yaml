format: 1
id: ecgagtnj83w1
variant: advanced
to_move: green
table: |
  . . .    .     .    .     . .
  . . .    .     .    .     . .
  . . Gu   Bu    Bvd  .     . .
  . . Bdu  Ghvdu Gvd  .     . .
  . . Bhdu Bhd   Ghdu .     . .
  . . .    Bhvd  Gvu  Bhvdu . .
  . . .    Gh    .    .     . .
  . . .    .     .    .     . .
  . . .    .     .    .     . .
win_in: 4
unique: line
solution: [e7=hv, g7=h, f7=du, h8=hv, g8=hvd, c4-f5, e5=vdu]
difficulty: 5
themes: [double-move, double-threat, fork, gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=hd, b2=vu, _a1=hdu, a_1=hvdu, b_2=vd, a3=h, c2=hvdu, b_1=vd, a2=hvd, b1=hdu, _a_1=du, _a_2=u, a_2=u]
