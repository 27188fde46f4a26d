format: 1
id: 87anpynm2x6v
variant: advanced
tiles: [h, h, d, hv, hd, hd, hvd, hdu, hvdu]
to_move: blue
table: |
  . . .  .  .     .    .     .    . .
  . . .  .  .     .    .     .    . .
  . . .  .  .     Ghd  Ghd   .    . .
  . . Gh Bh Bhvdu Bu   Ghvu  .    . .
  . . .  Gv Bhv   Ghdu Bh    .    . .
  . . .  .  Bhdu  .    Ghvdu Bhvu . .
  . . .  .  .     .    .     Ghv  . .
  . . .  .  .     .    .     .    . .
  . . .  .  .     .    .     .    . .
win_in: 2
unique: strict
solution: [f6=hd, d6=u, i6=hd]
difficulty: 2
themes: [counter-threat, double-threat]
game: [a1=hd, _a2=hvdu, b1=hd, _b2=h, b2=hvu, b3=h, b4=hvdu, a2=u, c5=hv, _a3=hv, _b3=v, _a4=hdu, a3=hdu, c4=hvu, _c2=h]
