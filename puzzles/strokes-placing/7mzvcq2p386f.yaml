format: 1
id: 7mzvcq2p386f
variant: advanced
to_move: green
table: |
  . . .  .     .    .    .   . .
  . . .  .     .    .    .   . .
  . . .  .     .    Gvdu .   . .
  . . .  .     Gvu  Gvd  Bhu . .
  . . .  Ghvdu Bhv  Bhvu .   . .
  . . Bh .     Bd   .    Bhd . .
  . . .  Gd    Bhdu .    .   . .
  . . .  Ghv   Gv   .    .   . .
  . . .  .     .    .    .   . .
  . . .  .     .    .    .   . .
win_in: 3
unique: line
solution: [g2=hvd, f6=du, h1=du, d6=hvdu, g2=hvu]
difficulty: 4
themes: [gap, last-tile, quiet-key, turn]
game: [a1=d, b_1=d, a2=hv, c_2=hvu, b_3=vu, b1=hdu, c_3=vd, d_1=hd, b2=v, d_3=hu, c_4=vdu, b_2=hv, a_2=hvdu, _a_1=h]
