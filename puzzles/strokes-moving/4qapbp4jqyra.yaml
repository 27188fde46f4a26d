format: 1
id: 4qapbp4jqyra
variant: advanced
to_move: blue
table: |
  . . .   .     .   .    .     .    .   . .
  . . .   .     .   .    .     .    .   . .
  . . .   .     .   Gvdu Gvu   Bv   Ghu . .
  . . .   .     Bhv Ghv  Bvdu  Bdu  .   . .
  . . .   Ghvd  .   .    .     .    .   . .
  . . .   Bhvdu .   Bvd  Ghvdu Bhvd .   . .
  . . .   Gh    Bvu .    Bd    .    .   . .
  . . Gdu .     .   Gu   .     .    .   . .
  . . .   .     .   .    .     .    .   . .
  . . .   .     .   .    .     .    .   . .
win_in: 3
unique: line
solution: [g4-g5, i3=vd, d6-d8, f8-f5, f6=hu]
difficulty: 5
themes: [forcing, gap, turn]
game: [a1=vdu, _a_1=vdu, _b1=hv, _c2=hvd, _c3=hvdu, _c4=h, b_1=v, c_1=hu, _b4=vu, _a1=hv, _a3=vd, a3=hvdu, b3=hvd, _d5=du, b1=du, _a5=u, a4=d, a_1=vu]
