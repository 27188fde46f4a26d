format: 1
id: ktmghf8e2x6x
variant: advanced
to_move: blue
table: |
  . . .     .     .    .   .   .    . .
  . . .     .     .    .   .   .    . .
  . . .     .     .    .   .   Bhv  . .
  . . .     .     .    Gdu Bdu .    . .
  . . Ghvdu .     Bhu  .   Bhd Gvu  . .
  . . Bd    Bhvdu Ghvd .   Gv  Gu   . .
  . . .     .     .    .   .   Bhvd . .
  . . .     .     .    .   Ghu .    . .
  . . .     .     .    .   .   .    . .
  . . .     .     .    .   .   .    . .
win_in: 3
unique: line
solution: [d5=v, g3=hv, f5=hdu, h4=hdu, d5=h]
difficulty: 4
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=hvdu, _a_1=hvdu, b_1=hu, c_2=du, d_1=hd, b1=hvd, d_2=du, d1=v, e2=hvd, d3=hu, _a1=d, e_1=vu, e_3=hv, e1=u]
