format: 1
id: f1heswxt2wcg
variant: advanced
to_move: green
table: |
  . . .   .    .     .   .    .     .   . .
  . . .   .    .     .   .    .     .   . .
  . . .   .    .     Bhu Ghv  Ghvdu .   . .
  . . .   .    .     Bhd .    Bhvu  .   . .
  . . Gv  Bd   Bvdu  .   Bdu  .     Gdu . .
  . . .   Gvdu .     .   .    .     .   . .
  . . .   Gvu  .     .   Ghvu .     .   . .
  . . .   Bhv  .     Gd  .    Bh    .   . .
  . . Ghu .    Bhvdu .   .    .     .   . .
  . . .   .    .     .   .    .     .   . .
  . . .   .    .     .   .    .     .   . .
win_in: 3
unique: line
solution: [c9-h6, e9-e8, h3-e9, e5-g4, f8=u]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, pinned-tile, right-tile, turn]
game: [a1=vu, a2=hv, a_1=vdu, b3=hvdu, _a_2=v, b_2=vdu, c2=d, c_3=hd, _a3=hu, d_2=du, d1=hvu, e_3=hvu, f_2=du, e2=h, e_4=hvdu, c_4=hu, d_4=hv, a_2=d]
