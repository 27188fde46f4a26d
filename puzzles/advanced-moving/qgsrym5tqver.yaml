format: 1
id: qgsrym5tqver
variant: advanced
to_move: green
table: |
  . . .     .   .     .    .   .   . .
  . . .     .   .     .    .   .   . .
  . . .     .   Bu    Bdu  .   .   . .
  . . .     Bvu Ghv   Ghvu .   Gv  . .
  . . Bhvdu .   Bhvd  .    Gdu Bvd . .
  . . .     .   Ghvdu Bvdu .   .   . .
  . . .     .   Gu    Gvdu Ghu .   . .
  . . .     Ghd Bhv   .    Bv  .   . .
  . . .     .   .     .    .   .   . .
  . . .     .   .     .    .   .   . .
win_in: 3
unique: line
solution: [f7-c9, f6-h7, g7-f6, g8-b6, d8=vu]
difficulty: 5
themes: [decoy, double-move, forcing, gap, kept-tile, pinned-tile, right-tile, sacrifice, split, turn]
game: [a1=u, b_1=vdu, _a2=hd, a_2=hvd, a_3=hv, a_4=u, c1=hu, b_4=du, b_3=hvu, _a_3=vu, b1=vdu, c2=v, a_1=hvdu, _b_2=hvdu, c_2=du, a2=hv, d_3=v, d_2=vd]
