format: 1
id: s9mvwnpk7gd2
variant: advanced
to_move: green
table: |
  . . .   .   .   .     .    .  . .
  . . .   .   .   .     .    .  . .
  . . Gh  Gdu Gu  .     .    .  . .
  . . .   Bv  .   Bhd   Ghv  Bu . .
  . . Bdu Bhv .   Bhvd  .    .  . .
  . . .   .   Bhu Ghvdu .    .  . .
  . . .   .   Gvd .     Ghvu .  . .
  . . .   .   .   .     .    .  . .
  . . .   .   .   .     .    .  . .
win_in: 3
unique: line
solution: [g5=vu, d7=vdu, d8=hdu, e5=hvdu, e7=hu]
difficulty: 4
themes: [gap, kept-tile, last-tile, right-tile, turn]
game: [a1=hvdu, a_1=hvd, b2=hvu, _a1=hu, _a2=vd, _b_1=hv, b_2=hv, _b_2=v, _c_3=h, a_2=hd, _b_3=du, c_2=u, _a_3=u, _c_1=du]
