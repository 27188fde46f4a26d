format: 1
id: 5jnhft9p09tx
variant: advanced
to_move: green
table: |
  . . .     .   .     .    .    .    . .
  . . .     .   .     .    .    .    . .
  . . .     Bv  .     Gdu  .    .    . .
  . . Ghvdu Gv  .     Ghv  Ghd  Bhdu . .
  . . .     .   Bhvd  Ghu  .    Bhd  . .
  . . .     .   Bhvdu .    .    .    . .
  . . .     Bdu Bhv   Ghvd Ghdu .    . .
  . . .     .   Bd    Gu   .    .    . .
  . . .     .   Bhu   .    .    .    . .
  . . .     .   .     .    .    .    . .
  . . .     .   .     .    .    .    . .
win_in: 3
unique: line
solution: [g4-b4, h5-g3, c4-h7, b4-i7]
difficulty: 5
themes: [double-move, extra-move, quiet-key, right-tile, sacrifice, split, stranding]
game: [a1=v, b2=hvd, c2=hu, b3=hvdu, d1=hd, e1=hdu, c4=hvd, b5=d, _a1=hvdu, b4=hv, c_1=du, b6=hu, d4=hdu, a_1=v, c5=u, e2=hd, c1=hv, a4=du]
