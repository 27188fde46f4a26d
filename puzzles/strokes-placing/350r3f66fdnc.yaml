format: 1
id: 350r3f66fdnc
variant: advanced
to_move: blue
table: |
  . . .  .    .     .     .    . .
  . . .  .    .     .     .    . .
  . . Bv .    Bd    .     Ghvd . .
  . . .  Ghu  Ghd   Bhdu  .    . .
  . . .  .    Bhvdu Bhv   .    . .
  . . .  Bvd  Bvu   .     Gu   . .
  . . .  Gvdu Ghv   Ghvdu .    . .
  . . .  .    .     .     .    . .
  . . .  .    .     .     .    . .
win_in: 3
unique: line
solution: [c7=du, g4=v, b8=hvu, c4=du, d6=hu]
difficulty: 4
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=hvdu, _a_1=hu, b1=hv, c2=u, _a2=vd, _a3=vdu, a_2=d, a_1=hd, _b_2=v, a3=hv, b_1=hdu, c_2=hvd, a2=vu, b3=hvdu]
