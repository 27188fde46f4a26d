format: 1
id: ttx0htmv3ee9
variant: advanced
to_move: green
table: |
  . . .     .     .    .    .   . .
  . . .     .     .    .    .   . .
  . . .     Bvu   Bvdu .    .   . .
  . . .     Gu    Gdu  .    .   . .
  . . .     Ghvdu Bhvd Bd   Gh  . .
  . . Bhu   Ghd   Bh   .    .   . .
  . . Bhvdu Ghvu  .    .    Bhv . .
  . . .     Gvd   Bdu  Ghdu .   . .
  . . .     .     .    .    .   . .
  . . .     .     .    .    .   . .
win_in: 3
unique: line
solution: [d9=hv, f5-b7, g5-e9, c6-d10, d6=vu]
difficulty: 3
themes: [forcing, gap, last-tile, split, turn]
game: [a1=hvd, a_1=du, a_2=vdu, _a2=hd, b1=d, _a3=hvu, a4=du, b4=hdu, c3=hv, c1=h, _b2=hu, _a1=hvdu, _a_2=vu, _a_1=u, a2=h, _a4=vd, _b3=hvdu]
