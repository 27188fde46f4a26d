format: 1
id: rgwgd22q6276
variant: advanced
to_move: green
table: |
  . . .   .     .    .     .  . .
  . . .   .     .    .     .  . .
  . . .   Bh    Bhu  .     .  . .
  . . .   Bhvdu .    .     .  . .
  . . .   Bhv   Gdu  .     .  . .
  . . .   Ghdu  .    Ghd   Bu . .
  . . Bdu .     Bhdu Gu    .  . .
  . . .   .     Ghvu Ghvdu Gh . .
  . . .   .     .    .     .  . .
  . . .   .     .    .     .  . .
win_in: 3
unique: line
solution: [d7=hv, h8=vu, d8=vd, g9=hvu, d6=vdu]
difficulty: 4
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=du, _a_1=hvdu, b2=hd, _a_2=h, _a2=hdu, a_2=hu, b3=u, c2=u, a4=hvu, _b3=du, b4=hvdu, a3=hdu, c4=h, _a1=hv]
