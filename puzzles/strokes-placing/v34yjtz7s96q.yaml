format: 1
id: v34yjtz7s96q
variant: advanced
to_move: blue
table: |
  . . .   .     .    .  . .
  . . .   .     .    .  . .
  . . .   Bhvd  .    .  . .
  . . .   Bvdu  Bu   .  . .
  . . Gdu .     Gv   .  . .
  . . Gvu Bdu   Bvd  .  . .
  . . Bhv Ghvdu Ghdu Gu . .
  . . .   .     Gvd  Bv . .
  . . .   .     .    .  . .
  . . .   .     .    .  . .
win_in: 3
unique: line
solution: [b7=vu, d5=hv, a7=hvdu, b6=hvd, b7=hd]
difficulty: 4
themes: [gap, last-tile, turn]
game: [a1=u, a2=v, _a3=du, _a4=hvdu, a3=vd, a5=vd, _a_1=hvd, _b2=du, _b4=hv, a4=hdu, b5=v, b4=u, _a1=vdu, _b3=vu]
