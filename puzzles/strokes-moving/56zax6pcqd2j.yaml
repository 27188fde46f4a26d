format: 1
id: 56zax6pcqd2j
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    .   .    . .
  . . .   .     .     .    .   .    . .
  . . .   .     .     Gu   .   Bhvd . .
  . . .   .     Gdu   Bu   .   .    . .
  . . .   Ghvu  Gvd   Ghv  Bdu .    . .
  . . Ghd Bhvdu Ghvdu Bvdu .   .    . .
  . . .   .     .     Gvdu Bhd .    . .
  . . .   .     Gh    Bhu  Bhv Bv   . .
  . . .   .     .     .    .   .    . .
  . . .   .     .     .    .   .    . .
win_in: 3
unique: line
solution: [h3-i8, e8-d4, d6-j8, e4-g6, h8=h]
difficulty: 4
themes: [comeback, forcing, gap, split, turn]
game: [a1=hd, _a2=hv, b_1=hvd, _b3=hvdu, _a1=u, _a4=vdu, _c3=hvdu, _a_1=u, a5=hv, _d3=hd, b5=v, _b5=h, a2=du, _b1=du, _a3=vdu, _c2=hvu, _a5=hu, _b2=vd, a1-a4]
