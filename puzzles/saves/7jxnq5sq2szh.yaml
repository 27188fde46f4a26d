format: 2
id: 7jxnq5sq2szh
variant: advanced
to_move: blue
table: |
  . . .   .   .    .   .  . .
  . . .   .   .    .   .  . .
  . . .   .   Gd   .   .  . .
  . . Bhv .   Bvu  .   .  . .
  . . Bh  Bdu .    .   .  . .
  . . Ghv .   Ghvd Gh  Bu . .
  . . .   .   Ghd  Gdu .  . .
  . . .   .   Bhdu .   .  . .
  . . .   Gvd .    .   .  . .
  . . .   .   .    .   .  . .
  . . .   .   .    .   .  . .
save_in: 3
solution: [c10=hvd]
difficulty: 5
themes: [prevention, right-tile, tempting-defence]
game: [a1=hvd, _a_1=du, a2=hd, a_2=vu, a_3=d, a3=hdu, _a4=vd, _b_2=hv, b1=h, c1=u, _b1=hv, _b_1=h, b2=du]
