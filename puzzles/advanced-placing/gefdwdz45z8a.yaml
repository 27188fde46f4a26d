format: 1
id: gefdwdz45z8a
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .  . .
  . . .   .   .     .    .  . .
  . . .   .   .     Bhdu .  . .
  . . .   Ghv Bhu   Ghvu .  . .
  . . .   Ghd Ghvdu Bhvu Bv . .
  . . Bhv Bvu Bhvdu .    .  . .
  . . .   Gu  .     Gdu  .  . .
  . . .   .   Gh    .    .  . .
  . . .   .   .     .    .  . .
  . . .   .   .     .    .  . .
win_in: 2
unique: strict
solution: [c4=hu, g4=d, b4=hdu]
difficulty: 1
themes: [block-and-attack, double-threat, missing-stroke, open-four]
game: [a1=hvu, _a1=hu, _b2=hd, _a3=hvdu, _b1=hv, b2=v, _b4=u, _c3=hv, _a5=h, _b3=vu, _a2=hvdu, a2=hvu, a4=du, a_1=hdu]
