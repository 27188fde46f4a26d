format: 1
id: t31k2effbt6j
variant: advanced
to_move: blue
table: |
  . . .    .   .     .     .    . .
  . . .    .   .     .     .    . .
  . . .    Ghd .     Ghu   .    . .
  . . .    Bdu Bv    .     .    . .
  . . Gdu  Bu  Gv    .     .    . .
  . . .    Bvd Ghvdu Bhvdu .    . .
  . . Bhvu Bhv .     Gd    Bhdu . .
  . . .    Ghv .     Ghvu  Gvdu . .
  . . .    .   Bvu   .     .    . .
  . . .    .   .     .     .    . .
  . . .    .   .     .     .    . .
win_in: 2
unique: strict
solution: [e4-d9, f3-d10, c7-c11]
difficulty: 3
themes: [counter-threat, helping-tile, sacrifice, split, stranding]
game: [a1=hvu, b2=hv, c3=vu, d2=hvu, b_1=vd, e2=vdu, b_2=u, c_1=hvdu, c_3=v, d_4=hu, b_3=du, b_4=hd, e1=hdu, c_2=v, b1=hv, d1=d, d_1=hvdu, a_2=du]
