format: 1
id: y8f1dh0abvat
variant: advanced
to_move: blue
table: |
  . . .   .     .    .     .    .    . .
  . . .   .     .    .     .    .    . .
  . . .   .     .    .     Gvd  .    . .
  . . .   .     .    Ghvdu Ghv  Bhvd . .
  . . .   Bhvdu .    Gu    Bhd  .    . .
  . . .   .     Bvdu Gdu   .    .    . .
  . . .   Gvu   Ghdu Bd    Ghvd .    . .
  . . .   Bdu   .    Bv    .    .    . .
  . . Bvd .     .    .     .    .    . .
  . . .   .     .    .     .    .    . .
  . . .   .     .    .     .    .    . .
win_in: 2
unique: strict
solution: [g6=hv, g8=h, g5=vu]
difficulty: 3
themes: [borrowed-line, gap, last-tile, turn]
game: [a1=hd, _a2=du, _b2=vdu, _a_1=hvdu, _c1=hvdu, _b3=hdu, _c4=du, a_1=hv, b_1=hvd, _a1=u, _d5=vd, a_2=vd, _a4=v, _c3=vu, _a3=d, a3=hvd]
