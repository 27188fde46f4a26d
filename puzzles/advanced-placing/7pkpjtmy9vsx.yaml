format: 1
id: 7pkpjtmy9vsx
variant: advanced
to_move: green
table: |
  . . .     .    .   .    .     . .
  . . .     .    .   .    .     . .
  . . .     Bhu  Gvu .    Bhd   . .
  . . .     Gdu  .   Ghv  .     . .
  . . .     Bhdu Gh  Gvdu .     . .
  . . .     Bu   .   Ghvu Ghvdu . .
  . . .     Bdu  .   .    .     . .
  . . Bhvdu .    Bhv .    .     . .
  . . .     .    .   .    .     . .
  . . .     .    .   .    .     . .
win_in: 3
unique: line
solution: [e6=d, g4=h, b9=hu, a10=hvd, e6=u]
difficulty: 4
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=h, _a2=u, b1=vdu, _a3=du, _a_1=du, a4=hv, c2=hvdu, _a_2=hu, b2=hvu, _a1=hdu, a_2=vu, _b4=hvdu, b_1=hv, c_2=hd]
