format: 1
id: rm0ada7ybefd
variant: advanced
to_move: green
table: |
  . . .    .   .     .    .     .   .   . .
  . . .    .   .     .    .     .   .   . .
  . . .    Ghv .     .    .     Bhu .   . .
  . . .    .   Gd    .    Bvdu  .   .   . .
  . . .    .   Bu    .    .     Gv  .   . .
  . . Gvdu .   .     Ghvd Ghvdu .   .   . .
  . . .    Gdu .     Ghu  Bhvd  .   .   . .
  . . .    .   Bhvdu .    Bdu   Bvu .   . .
  . . .    .   .     Bv   .     Gvu Bhv . .
  . . .    .   .     .    .     .   .   . .
  . . .    .   .     .    .     .   .   . .
win_in: 2
unique: strict
solution: [d7-d9, c6-c10]
difficulty: 4
themes: [double-move, extra-move, sacrifice, split]
game: [a1=hvd, b2=hvd, b1=hvdu, b3=du, c4=vu, _a_1=u, _a_2=d, d4=hv, c_1=v, b_2=vdu, _b_3=hv, c_3=hu, a2=hu, _a3=hvdu, _b2=du, c3=vu, _c1=vdu, a4=v]
