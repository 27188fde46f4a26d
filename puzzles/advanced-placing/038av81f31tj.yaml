format: 1
id: 038av81f31tj
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
  . . .   .    .    Bhd   Ghu  . .
  . . .   Ghvu Bdu  .     Gdu  . .
  . . .   .    Bhdu Bhvdu Bhu  . .
  . . .   Gvu  .    Gh    Ghdu . .
  . . Bhv Bhvd .    Ghvdu .    . .
  . . .   Ghv  .    .     .    . .
  . . Bh  .    .    .     .    . .
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
win_in: 3
unique: strict
solution: [e2=d, d5=u, f3-h7, e2-d3]
difficulty: 2
themes: [double-move, extra-move, last-tile, split]
game: [a1=hv, b_1=vu, c_2=hdu, b2=hv, c_3=du, b_3=hvu, d_4=hd, e_4=hu, d_2=hvdu, d_1=h, e_2=hu, d1=hvdu, a3=h, e_1=hdu, b1=hvd, e_3=du]
