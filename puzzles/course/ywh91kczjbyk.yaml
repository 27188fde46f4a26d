format: 1
id: ywh91kczjbyk
variant: advanced
to_move: blue
table: |
  . . .     .    .    .   .     .   . .
  . . .     .    .    .   .     .   . .
  . . Bvdu  .    Gdu  Ghv .     .   . .
  . . .     Bu   Bdu  Gu  Ghdu  Bhv . .
  . . Bhvdu Gv   Bvd  Bvu .     .   . .
  . . Bh    Bhvd Ghvu Gvd .     .   . .
  . . .     .    .    .   Ghvdu .   . .
  . . .     .    .    Gvu .     .   . .
  . . .     .    .    .   .     .   . .
  . . .     .    .    .   .     .   . .
win_in: 1
unique: strict
solution: [d4=d]
difficulty: 2
themes: [five, gap, turn]
game: [a1=u, b_1=du, _a_1=vdu, a2=v, b2=vd, c3=vd, b1=du, d4=hvdu, _a2=hvdu, c1=u, a3=hvd, d1=hdu, e1=hv, b3=hvu, _a3=h, c5=vu, c2=vu, c_1=hv]
