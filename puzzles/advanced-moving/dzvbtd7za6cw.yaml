format: 1
id: dzvbtd7za6cw
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .     .   .    . .
  . . .   .   .     .    .     .   .    . .
  . . .   .   Ghv   Bh   Bu    .   .    . .
  . . Ghu Bvd Bhv   .    Ghvdu Gdu .    . .
  . . .   Bdu Bhvdu .    Gvdu  Gu  Bvdu . .
  . . .   Gvu .     Ghvd .     Gh  Bhvd . .
  . . .   .   .     .    .     Bvu .    . .
  . . .   .   .     .    .     .   .    . .
  . . .   .   .     .    .     .   .    . .
win_in: 3
unique: line
solution: [g4-i3, d4-f4, c4-e7, i5-g6, f6=hvu]
difficulty: 4
themes: [double-move, gap, turn]
game: [a1=hvdu, _a_1=h, a2=vdu, a_1=u, b3=h, c3=hvd, _b_1=hv, c2=vdu, _a3=hvd, _b2=hvdu, _c3=vu, b4=vu, b1=du, _c1=vd, _d1=hu, _b1=hv, b2=u, _c2=du]
