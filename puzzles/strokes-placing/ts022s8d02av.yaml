format: 1
id: ts022s8d02av
variant: advanced
to_move: green
table: |
  . . .   .    .     .    .    .     . .
  . . .   .    .     .    .    .     . .
  . . .   .    Bdu   Ghu  Bhvd .     . .
  . . Bhv Bhu  Ghv   Gvu  .    Bhvdu . .
  . . Gdu .    Ghvdu .    Gu   .     . .
  . . .   Bhdu Bvu   Ghdu .    .     . .
  . . .   .    Bd    .    .    .     . .
  . . Bh  Ghvd .     .    .    .     . .
  . . .   .    .     .    .    .     . .
  . . .   .    .     .    .    .     . .
win_in: 3
unique: line
solution: [g4=h, d4-b4, d8-i4, c8-c7, f4=hd]
difficulty: 4
themes: [forcing, gap, last-tile, right-tile, split, stranding, turn]
game: [a1=hvd, _a1=hu, b2=hvdu, _b2=hv, _c2=hu, a3=u, _d2=hv, _a4=hdu, _b5=d, _a2=vu, _c4=hdu, _d3=du, _b4=vu, _c6=hvd, _d6=h, _b3=hvdu, _b1=du]
