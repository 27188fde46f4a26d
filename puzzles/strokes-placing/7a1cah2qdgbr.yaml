format: 1
id: 7a1cah2qdgbr
variant: advanced
to_move: green
table: |
  . . .    .     .     .    .   . .
  . . .    .     .     .    .   . .
  . . .    .     Gd    Bd   .   . .
  . . .    Ghvdu Bhdu  .    .   . .
  . . Gvdu .     .     Bhd  .   . .
  . . Bhv  .     .     Ghvd .   . .
  . . Bhvd Bvd   Bhvdu Ghv  .   . .
  . . .    .     .     Gvu  Gdu . .
  . . .    .     .     .    .   . .
  . . .    .     .     .    .   . .
win_in: 3
unique: line
solution: [c4=h, f4=du, c3=vd, e5=v, c4=v]
difficulty: 4
themes: [block-and-attack, gap, kept-tile, last-tile, right-tile, turn]
game: [a1=hvdu, b1=hdu, _a2=vdu, c2=hd, c3=hvd, _a3=hv, c4=hv, a4=vd, c5=vu, _a4=hvd, d5=du, c_1=d, b_1=d, b4=hvdu]
