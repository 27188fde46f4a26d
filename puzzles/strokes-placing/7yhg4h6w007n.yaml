format: 1
id: 7yhg4h6w007n
variant: advanced
to_move: blue
table: |
  . . .  .   .     .     .    .   . .
  . . .  .   .     .     .    .   . .
  . . .  Gv  Gdu   .     .    .   . .
  . . Bd .   Bhvd  Ghvdu .    .   . .
  . . .  Bhd Ghv   Ghdu  Bvdu Bhv . .
  . . .  .   Ghvd  Ghu   Bdu  .   . .
  . . .  .   Bhu   Gvu   .    Gu  . .
  . . .  .   Bhvdu .     .    .   . .
  . . .  .   .     .     .    .   . .
  . . .  .   .     .     .    .   . .
win_in: 3
unique: line
solution: [e9=v, e5-h6, e4-e5, f6-d2, g5=hdu]
difficulty: 5
themes: [decoy, double-threat, forcing, fork, gap, last-tile, turn]
game: [a1=hvd, a2=hu, b_1=hdu, a_2=hvd, a_3=du, c_1=vdu, a_1=hv, d_1=hv, _a_3=v, _b_2=d, b1=hu, a3=hvdu, b_2=hvdu, c1=du, d2=u, _a_1=hd, b2=vu]
