format: 1
id: r7yps6nfdrkm
variant: advanced
to_move: green
table: |
  . . .     .    .     .   .   .   . .
  . . .     .    .     .   .   .   . .
  . . Bhvdu Gd   .     Bu  .   .   . .
  . . Gvdu  Bvd  .     .   Ghu .   . .
  . . .     Bvdu Ghvdu Gh  .   Ghd . .
  . . .     Bhvu Bhv   .   Gdu .   . .
  . . .     .    .     Bhd .   .   . .
  . . .     .    .     .   .   .   . .
  . . .     .    .     .   .   .   . .
win_in: 3
unique: line
solution: [c6=hv, c5=du, b2=hvd, f6=v, g6-a1]
difficulty: 3
themes: [counter-threat, double-threat, kept-tile, last-tile, missing-stroke, open-four, right-tile, used-up-stroke]
game: [a1=h, _a2=hv, b_1=hu, _b2=hvu, b2=du, _b1=vdu, _c_1=vdu, _b_1=vd, _b_2=d, _c_2=hvdu, _a1=hvdu, a3=hd, c1=hd, a_2=u]
