format: 1
id: jpy7akqtyepf
variant: advanced
to_move: green
table: |
  . . .     .   .     .    .    .   .  . .
  . . .     .   .     .    .    .   .  . .
  . . .     .   .     .    Bvu  .   .  . .
  . . .     .   Bhvdu .    Bhdu Ghv .  . .
  . . .     .   .     Gdu  Bdu  Gv  .  . .
  . . .     .   .     Ghvu .    Bvd .  . .
  . . .     Ghd Ghu   Bhvu .    Bu  Gd . .
  . . Ghvdu Bhv .     Gvdu .    .   .  . .
  . . Bv    .   .     .    .    .   .  . .
  . . .     .   .     .    .    .   .  . .
  . . .     .   .     .    .    .   .  . .
win_in: 3
unique: line
solution: [f6-e6, g4-h2, f5-f4, f7-j8, f8-e3]
difficulty: 4
themes: [double-threat, forcing, kept-tile, open-four, pinned-tile, right-tile, sacrifice, split, stranding]
game: [a1=du, b_1=hdu, a2=hvu, a3=hvu, _a3=hu, _b4=hv, c1=v, c2=vd, d3=d, b_2=vu, c_1=hv, b1=du, a4=vdu, _a_1=hvdu, _b3=hd, _c5=v, _c4=hvdu, c3=u]
