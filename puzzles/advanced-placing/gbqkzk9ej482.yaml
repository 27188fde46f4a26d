format: 1
id: gbqkzk9ej482
variant: advanced
to_move: green
table: |
  . . .   .    .     .    .    .   . .
  . . .   .    .     .    .    .   . .
  . . .   Gvdu .     Gv   Ghd  .   . .
  . . .   Gdu  Bhvdu Ghvu Bhdu .   . .
  . . .   Bhd  Bhu   Bhvd .    Bdu . .
  . . Bd  Gu   Ghv   Bh   Ghu  .   . .
  . . Bhv .    .     .    .    .   . .
  . . .   .    .     .    .    .   . .
  . . .   .    .     .    .    .   . .
win_in: 3
unique: line
solution: [h2=hvdu, e5-g2, d3-e5, g4-e7, g3=vu]
difficulty: 4
themes: [decoy, double-move, forcing, gap, last-tile, turn]
game: [a1=hvd, _a2=hv, _a_1=hvdu, a_1=hvu, _b1=hd, _b_1=du, _c2=d, b2=hu, _c3=hv, a_2=v, b_1=hdu, _b_2=vdu, _a1=hu, _b2=u, c1=du, b_2=hd, a2=h]
