format: 1
id: mefbsdh0n750
variant: advanced
to_move: green
table: |
  . . .    .   .    .    .   . .
  . . .    .   .    .    .   . .
  . . .    .   Bhd  Ghd  .   . .
  . . .    .   Gdu  Ghvu Bv  . .
  . . .    Bhu Gvdu Gu   .   . .
  . . Bdu  .   Bhdu Bhv  .   . .
  . . .    Bu  Ghv  Gh   Ghu . .
  . . Bhvd .   .    .    .   . .
  . . .    .   .    .    .   . .
  . . .    .   .    .    .   . .
win_in: 2
unique: strict
solution: [g2=hvdu, h4=hvdu, f3=vu]
difficulty: 3
themes: [gap, last-tile, turn]
game: [a1=vdu, b2=hv, a3=hv, _a3=u, c3=hu, _b4=hvd, b1=u, c_1=v, b3=h, _b2=du, a_1=du, a2=hdu, b_2=hd, _a1=hu, b_1=hvu, a_2=hd]
