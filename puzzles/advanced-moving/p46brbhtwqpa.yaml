format: 1
id: p46brbhtwqpa
variant: advanced
to_move: blue
table: |
  . . .  .    .   .    .     . .
  . . .  .    .   .    .     . .
  . . .  Bhvu .   Ghv  .     . .
  . . .  .    Bdu .    Bhvdu . .
  . . Bv Gdu  Bhd Bhdu .     . .
  . . Gu Ghvd Gvu .    Ghvdu . .
  . . .  Gv   Bvd .    .     . .
  . . .  Bhv  Gvd Ghdu .     . .
  . . .  .    Bd  .    .     . .
  . . .  .    .   .    .     . .
  . . .  .    .   .    .     . .
win_in: 2
unique: strict
solution: [e4-h3, d3-i2]
difficulty: 2
themes: [double-move, extra-move, sacrifice, split]
game: [a1=vd, _a_1=hvd, a_2=hd, _b_1=u, a_3=du, b_4=hv, _a2=hv, a_1=vu, b_2=hdu, c_1=hvdu, _b_2=v, a2=vd, a3=d, b2=hdu, _a_4=hvu, _a1=v, c_3=hvdu, _a_2=du]
