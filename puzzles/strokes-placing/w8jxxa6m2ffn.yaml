format: 1
id: w8jxxa6m2ffn
variant: advanced
to_move: blue
table: |
  . . .   .   .     .    .    .  . .
  . . .   .   .     .    .    .  . .
  . . .   .   .     Bhdu .    .  . .
  . . Bvu Ghv .     .    Bv   .  . .
  . . .   .   Gd    Gvu  .    .  . .
  . . .   Gdu Ghvdu Bvd  .    .  . .
  . . .   Bhv .     Bdu  Bu   .  . .
  . . .   .   Ghvu  Gvdu Bhvd .  . .
  . . .   .   .     .    .    Gh . .
  . . .   .   .     .    .    .  . .
  . . .   .   .     .    .    .  . .
win_in: 2
unique: strict
solution: [d5=hvdu, e7=hu, c4=hd]
difficulty: 3
themes: [last-tile, turn]
game: [a1=du, _a2=hvu, a_1=vd, _a_2=d, b2=hvd, _b_3=hv, _c_3=vu, a_2=vu, b_3=v, a2=vdu, a_4=hdu, _a_1=hvdu, _b1=hv, c3=h, b1=u, _b_1=du]
