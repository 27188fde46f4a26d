format: 1
id: 8ykkkb0k249s
variant: advanced
to_move: blue
table: |
  . . .    .   .     .     .    .   .  . .
  . . .    .   .     .     .    .   .  . .
  . . .    .   .     .     Ghv  Gdu .  . .
  . . .    .   Bvu   Ghd   .    .   Bd . .
  . . .    .   Bhvd  .     Bvdu .   .  . .
  . . .    .   Gv    Bhvdu Bh   Bdu .  . .
  . . Ghvd .   Ghu   Gd    Gvdu .   .  . .
  . . .    Bvd .     Bhv   .    .   .  . .
  . . .    .   Ghvdu .     .    .   .  . .
  . . .    .   .     .     .    .   .  . .
  . . .    .   .     .     .    .   .  . .
win_in: 2
unique: strict
solution: [d8-g4, c7-h4, g6=v]
difficulty: 3
themes: [gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=vu, b1=hd, c2=vdu, c_1=hv, b3=hvdu, d_1=du, c3=h, a4=hu, _a5=vd, _b4=hvd, b5=hv, c4=vdu, e1=d, a6=hvdu, a2=hvd, a3=v, d3=du, b4=d]
