format: 1
id: w14rxahxcyck
variant: advanced
to_move: green
table: |
  . . .    .    .     .     .   . .
  . . .    .    .     .     .   . .
  . . .    .    Bhdu  .     .   . .
  . . Gu   Bhd  Bh    .     .   . .
  . . .    Gdu  Bhvdu .     Bdu . .
  . . Bhv  Ghv  Bvd   Ghvdu .   . .
  . . .    Bd   Bhvd  Ghd   .   . .
  . . Ghvd Ghdu .     .     Gh  . .
  . . .    .    .     .     .   . .
  . . .    .    .     .     .   . .
win_in: 3
unique: line
solution: [b3=vd, e6-f8, f6-e6, g5-b6, c4=d]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, right-tile, split, stranding, turn]
game: [a1=hvdu, b2=hvdu, a3=hvd, _a4=hdu, a_1=h, b3=hd, _a_1=hd, c4=h, a_2=hdu, _b4=hvd, c1=du, _a2=hv, _b2=hv, _b_1=u, a2=vd, _a1=du, _a3=d]
