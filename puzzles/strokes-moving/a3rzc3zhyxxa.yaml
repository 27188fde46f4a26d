format: 1
id: a3rzc3zhyxxa
variant: advanced
to_move: green
table: |
  . . .     .    .     .    .   .   .  . .
  . . .     .    .     .    .   .   .  . .
  . . .     .    .     .    .   Gh  .  . .
  . . Bdu   .    Ghvdu Ghvu .   Ghu .  . .
  . . .     Bhvu Bhu   .    Gdu .   Gu . .
  . . Bhvdu Ghd  Bv    .    .   Bu  .  . .
  . . Ghv   Bvu  Ghdu  .    .   .   .  . .
  . . Bhv   .    .     Bvdu .   .   .  . .
  . . .     .    .     .    .   .   .  . .
  . . .     .    .     .    .   .   .  . .
win_in: 2
unique: strict
solution: [e7-g4, f8-i4, h3-d4]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=hvdu, _a2=hvu, b1=hvu, a3=v, a4=hdu, _b3=hvdu, _b4=hv, _b5=hv, c2=du, b5=vdu, d1=hu, d3=u, d_1=h, a2=hu, _a3=hd, _b1=du, e2=u, _a4=vu]
