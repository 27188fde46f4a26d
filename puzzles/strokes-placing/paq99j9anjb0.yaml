format: 1
id: paq99j9anjb0
variant: advanced
to_move: green
table: |
  . . .    .   .    .     .     .  . .
  . . .    .   .    .     .     .  . .
  . . .    .   Ghv  .     .     Bv . .
  . . .    .   .    Gdu   Ghvdu .  . .
  . . Bhvu .   Ghdu Bhvdu Bvd   .  . .
  . . .    Bdu Gvd  Ghvu  Bhv   Bd . .
  . . .    .   Bvdu Gv    Gu    .  . .
  . . .    .   .    .     .     .  . .
  . . .    .   .    .     .     .  . .
win_in: 2
unique: strict
solution: [e4=vu, g3=hd, e5=vdu]
difficulty: 3
themes: [gap, last-tile, right-tile, turn]
game: [a1=hvdu, b_1=v, _a1=du, a2=vd, _b2=hdu, _c3=du, _b_1=hv, b3=d, _b3=vd, _d2=hvu, a4=u, a3=hv, _a3=hvu, _b4=vdu, _a4=v, _a2=hvdu]
