format: 1
id: xwz3mdxbjh2g
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    .    . .
  . . .   .     .     .    .    . .
  . . .   .     Gdu   .    .    . .
  . . .   Ghvdu Bhvdu Gh   .    . .
  . . .   Bv    Bhv   Bhvd .    . .
  . . .   Gvu   Bhdu  Ghv  Ghdu . .
  . . .   Bu    Bvu   Gvd  .    . .
  . . Bvd Ghvu  .     .    Bdu  . .
  . . Gu  .     .     .    .    . .
  . . .   .     .     .    .    . .
  . . .   .     .     .    .    . .
win_in: 3
unique: line
solution: [d5-e8, f7-e2, g8-f3, c9-g4, e6=vdu]
difficulty: 5
themes: [double-move, forcing, gap, sacrifice, split, turn]
game: [a1=hvd, a_1=h, _a2=hdu, _a_2=du, _a3=vu, _b_1=hvdu, _b3=u, b2=hdu, _c4=vd, _b2=vu, _a_1=hvdu, a3=vd, b4=du, _b4=hvu, _a1=hv, _c5=u, _b1=v, a2=hv]
