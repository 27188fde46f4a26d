format: 1
id: m7c0nheqa482
variant: advanced
to_move: green
table: |
  . . .  .     .     .  .    .    .    . .
  . . .  .     .     .  .    .    .    . .
  . . .  Bhvdu .     .  .    .    .    . .
  . . Bv .     Ghvdu .  .    .    .    . .
  . . .  Bvdu  Gu    .  Ghu  Gvu  Bhvd . .
  . . .  .     .     Bu Ghdu Bdu  .    . .
  . . .  .     Bhu   .  Gdu  Bhd  .    . .
  . . .  Gv    .     .  .    Ghvu .    . .
  . . .  .     .     .  .    .    .    . .
  . . .  .     .     .  .    .    .    . .
win_in: 2
unique: strict
solution: [j5=hv, f5=hv, h5=hd]
difficulty: 3
themes: [gap, helping-tile, last-tile, turn]
game: [a1=u, b2=u, c2=hdu, _a1=vdu, c3=du, d3=hd, a_1=hvdu, d2=du, d4=hvu, e1=hvd, c1=hu, a3=hu, d1=vu, _a_2=hvdu, _a4=v, _b_1=v]
