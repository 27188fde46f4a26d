format: 1
id: m4yhgsre1871
variant: advanced
to_move: blue
table: |
  . . .    .  .    .     .     .   . .
  . . .    .  .    .     .     .   . .
  . . .    .  .    .     Bdu   Gvd . .
  . . .    .  Bvdu Bhvdu Bh    Ghv . .
  . . .    .  Bhv  Gu    Ghvdu .   . .
  . . .    .  Gvdu .     Bhvd  Gvu . .
  . . .    .  Bhu  .     Bhd   Gdu . .
  . . Ghvd Bd Gh   .     .     .   . .
  . . .    .  .    .     .     .   . .
  . . .    .  .    .     .     .   . .
win_in: 3
unique: line
solution: [e7-d4, c8-i4, d8-j4, e8-e3, e4=hdu]
difficulty: 5
themes: [block-and-attack, counter-threat, gap, helping-tile, quiet-key, split, stranding, turn]
game: [a1=hvdu, b2=hvdu, _a2=hv, _a3=vdu, _a4=hu, c3=vu, _b5=d, c1=hv, b4=hd, c_1=vd, _a1=vdu, c4=du, b_1=du, _c5=hvd, b3=hvd, a2=u, b1=h, _a5=h]
