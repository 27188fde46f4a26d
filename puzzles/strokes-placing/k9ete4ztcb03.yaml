format: 1
id: k9ete4ztcb03
variant: advanced
to_move: green
table: |
  . . .   .    .     .    .    .  . .
  . . .   .    .     .    .    .  . .
  . . Bh  .    Bvu   Bhv  .    .  . .
  . . .   Gdu  Bhvdu .    .    Gd . .
  . . Ghu Gvdu .     .    Ghvd .  . .
  . . .   Bdu  Ghd   Bd   Gv   .  . .
  . . .   .    .     Bhvd .    .  . .
  . . .   .    .     .    .    .  . .
  . . .   .    .     .    .    .  . .
win_in: 3
unique: line
solution: [e5=hv, f5=vd, e7=hvdu, e2=hdu, e6=vu]
difficulty: 4
themes: [gap, kept-tile, last-tile, right-tile, turn]
game: [a1=vdu, b_1=hvdu, a_1=du, _a_2=h, b2=hd, c2=d, d1=hvd, c_2=hv, e_1=d, c3=hvd, d2=v, b_2=vu, _a1=hu, a2=du]
