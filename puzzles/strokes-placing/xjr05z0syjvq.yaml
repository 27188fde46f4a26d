format: 1
id: xjr05z0syjvq
variant: advanced
to_move: blue
table: |
  . . .     .     .    .   . .
  . . .     .     .    .   . .
  . . Gu    .     Gvdu .   . .
  . . .     Bhvd  Gvu  Bhv . .
  . . Ghvdu .     Bhu  .   . .
  . . Gdu   Bvu   .    Bdu . .
  . . Ghu   Bhvdu Ghv  Bv  . .
  . . .     Bd    .    .   . .
  . . .     Gv    Ghvu .   . .
  . . .     .     .    .   . .
  . . .     .     .    .   . .
win_in: 3
unique: line
solution: [g7=hdu, c7-d3, d8-h8, d9-i9, e5=vd]
difficulty: 4
themes: [forcing, gap, last-tile, right-tile, split, stranding, turn]
game: [a1=vu, a2=hu, a_1=vdu, _a3=vu, _b4=hu, _a5=d, _a6=v, _a1=hvd, _b_1=u, b3=du, _b2=hvdu, b1=hv, a6=hvu, b4=v, a4=hv, _a4=hvdu, _b3=du]
