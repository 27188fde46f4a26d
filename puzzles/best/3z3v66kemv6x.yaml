format: 1
id: 3z3v66kemv6x
variant: advanced
to_move: green
table: |
  . . .     .    .    .    .     .  . .
  . . .     .    .    .    .     .  . .
  . . Bhvdu Gu   .    .    .     .  . .
  . . Gv    Bhdu Ghd  .    .     .  . .
  . . Bd    .    Ghvd .    .     Bh . .
  . . .     .    Bhvd Bhv  Ghvdu .  . .
  . . .     .    .    Gvdu .     .  . .
  . . .     .    Bhu  .    Ghv   .  . .
  . . .     .    .    .    .     .  . .
  . . .     .    .    .    .     .  . .
win_in: 3
unique: line
solution: [f5=du, d6=du, c2=vd, h7=vu, d3=d]
difficulty: 5
themes: [gap, kept-tile, last-tile, right-tile, turn]
game: [a1=hvd, b2=hv, a_1=hd, a2=hvd, _a_2=u, _b_2=hvdu, c2=hvdu, d1=h, _b_1=v, _b1=d, b3=vdu, a4=hu, c4=hv, _a_1=hdu]
