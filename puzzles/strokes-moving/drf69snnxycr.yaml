format: 1
id: drf69snnxycr
variant: advanced
to_move: blue
table: |
  . . .   .    .     .     .    .    . .
  . . .   .    .     .     .    .    . .
  . . .   Gh   Ghvu  Ghvdu Gdu  .    . .
  . . Bd  .    Gu    Bdu   .    Ghv  . .
  . . .   Bv   Bhvdu .     Ghdu Gvu  . .
  . . .   Bhvd .     Bvd   Gvd  Bhdu . .
  . . .   .    Bhv   .     .    .    . .
  . . Bvu .    .     .     .    .    . .
  . . .   .    .     .     .    .    . .
  . . .   .    .     .     .    .    . .
win_in: 3
unique: line
solution: [c8-c7, g3-b3, h6-b8, d3-f5, d6=hvu]
difficulty: 4
themes: [comeback, forcing, gap, split, turn]
game: [a1=h, _a2=d, b1=hvu, a3=v, c1=hvdu, a4=hvd, d1=du, b5=hv, a5=u, _a6=vu, e2=hv, b3=hvdu, e3=vu, e4=hdu, d4=vd, c2=du, d3=hdu, c4=vd, a5-b2]
