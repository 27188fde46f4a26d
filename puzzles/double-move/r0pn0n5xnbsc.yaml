format: 1
id: r0pn0n5xnbsc
variant: advanced
to_move: green
table: |
  . . .  .    .    .     .     .    . .
  . . .  .    .    .     .     .    . .
  . . .  .    Bd   .     .     .    . .
  . . .  Ghvd .    Gd    Bdu   Bhu  . .
  . . .  .    Gvdu Ghvdu Bhvdu Bvu  . .
  . . Gh Ghv  Bhdu Gdu   Bh    Bhvu . .
  . . .  Ghd  Gvd  .     Bhv   .    . .
  . . .  .    .    .     .     .    . .
  . . .  .    .    .     .     .    . .
win_in: 3
unique: line
solution: [e7-d8, g5-f8, d7-c3, d8-b2]
difficulty: 5
themes: [double-move, extra-move, kept-tile, quiet-key, right-tile, split]
game: [a1=hvdu, b2=h, _a1=vdu, b_1=du, _b_1=hvd, c_1=hu, _b2=hv, _a_2=d, _a3=vd, b3=hv, _b3=hd, b1=hvdu, _c2=h, _a2=hdu, a2=du, c2=hvu, a_1=d, c1=vu]
