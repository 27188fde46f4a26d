format: 1
id: ez5vem9ydgwv
variant: advanced
to_move: green
table: |
  . . .   .    .    .     .   .     . .
  . . .   .    .    .     .   .     . .
  . . Bhv Bhd  .    .     .   .     . .
  . . Gu  .    Ghd  Ghdu  Bd  Ghv   . .
  . . Bhu Ghvu Bhvu Bvdu  .   Ghvdu . .
  . . Gdu Bv   .    Gv    Ghu .     . .
  . . .   Bdu  .    Bhvdu .   .     . .
  . . .   .    .    .     .   .     . .
  . . .   .    .    .     .   .     . .
win_in: 3
unique: line
solution: [f4-h7, d3-d4, g6-b5, h7-a5]
difficulty: 5
themes: [double-move, extra-move, split]
game: [a1=hvu, b1=hvu, _a2=du, c1=vdu, _a_1=u, _a_2=hv, d2=hu, a_2=hd, e1=hvdu, a2=v, c2=v, a3=du, e_1=hv, _a1=hu, b_1=hd, d_1=d, c_1=hdu, c3=hvdu]
