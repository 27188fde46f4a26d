format: 1
id: 4w94jk67hef4
variant: advanced
to_move: blue
table: |
  . . .  .    .     .   .     .   . .
  . . .  .    .     .   .     .   . .
  . . .  .    .     .   Bdu   .   . .
  . . .  Bhvu .     .   Ghvu  .   . .
  . . .  .    Gv    Ghv Bvdu  Bvd . .
  . . .  Bvu  Bhvdu Bhv Ghdu  .   . .
  . . Bu .    .     Gvu Gd    Gvd . .
  . . .  .    Bh    Gdu Ghvdu .   . .
  . . .  .    .     .   .     .   . .
  . . .  .    .     .   .     .   . .
win_in: 4
unique: line
solution: [d4-c6, g6-h6, e8-b6, g4-g6, g3-i6, f7-d7, d6=hd]
difficulty: 5
themes: [block-and-attack, counter-threat, forcing, gap, helping-tile, kept-tile, pinned-tile, right-tile, split, turn]
game: [a1=du, a2=hvu, b3=vd, a4=hdu, _a4=hv, _b3=v, _c4=vu, b5=vd, _d5=u, a6=hvdu, _b4=hvdu, _a6=du, _b6=h, a5=d, a3=vdu, _a3=hv, _c2=hvu, _a5=vu]
