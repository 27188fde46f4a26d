format: 1
id: 4htww6p2cfxj
variant: advanced
to_move: green
table: |
  . . .   .     .    .     .    .   . .
  . . .   .     .    .     .    .   . .
  . . .   Gvu   .    Bdu   .    .   . .
  . . .   .     .    .     Gv   .   . .
  . . .   Bvdu  Gdu  Bhvdu .    .   . .
  . . .   Bh    Bhvu .     .    Bhu . .
  . . .   Ghvdu .    Bd    .    .   . .
  . . Bhv .     Gvd  Gvdu  Gu   .   . .
  . . .   .     Ghv  .     .    Bvu . .
  . . .   .     .    .     Ghvu .   . .
  . . .   .     .    .     .    .   . .
  . . .   .     .    .     .    .   . .
win_in: 3
unique: line
solution: [d3-f11, h6-d8, g10-e7, f11-e10]
difficulty: 4
themes: [comeback, double-move, extra-move, split, zugzwang]
game: [a1=vd, a2=d, b3=hv, a_1=h, c2=vdu, a_2=vdu, b_2=du, c_2=hvdu, d_3=v, _a2=hv, a_3=hvdu, b_1=hvu, d2=u, e3=vu, d4=hvu, d_1=du, a_4=vu, e_1=hu, a1-b2, a2-c1, a_3-a1, d_1-c_4]
