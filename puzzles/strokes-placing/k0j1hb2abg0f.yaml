format: 1
id: k0j1hb2abg0f
variant: advanced
to_move: green
table: |
  . . .    .    .    .     .   . .
  . . .    .    .    .     .   . .
  . . Ghvu Bd   Bhdu Ghvdu Bhv . .
  . . Gd   Bhvd Gh   Gvdu  .   . .
  . . .    Bvd  .    Ghv   .   . .
  . . .    Gvu  Bhd  .     .   . .
  . . .    .    .    Bh    .   . .
  . . .    .    .    .     .   . .
  . . .    .    .    .     .   . .
win_in: 3
unique: line
solution: [b3=hu, f2=du, a2=du, c5=hvdu, b3=vd]
difficulty: 4
themes: [gap, last-tile, quiet-key, turn]
game: [a1=hvu, b1=d, c2=h, c1=hdu, d3=hv, c4=hd, d1=hvdu, b2=hvd, b4=vu, e1=hv, d2=vdu, b3=vd, a2=d, d5=h]
