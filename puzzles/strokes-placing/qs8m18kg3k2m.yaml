format: 1
id: qs8m18kg3k2m
variant: advanced
to_move: green
table: |
  . . .    .    .    .     .   .    . .
  . . .    .    .    .     .   .    . .
  . . .    .    .    Bhu   .   .    . .
  . . .    Bhvu .    .     Bd  .    . .
  . . Bvdu Gu   .    .     Ghv .    . .
  . . Bv   .    Gvdu Bhvdu .   .    . .
  . . .    Gdu  Ghu  Bhv   Ghd Gv   . .
  . . .    Bdu  .    Bhd   .   Ghvu . .
  . . .    .    .    .     .   .    . .
  . . .    .    .    .     .   .    . .
win_in: 3
unique: line
solution: [i7=hvdu, f7-d6, g5-f7, g4-c9, h7=h]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, split, stranding, turn]
game: [a1=vdu, b1=u, b_1=hvu, c2=vdu, d2=hvdu, b3=du, b4=du, e3=hd, d4=hd, f3=v, a2=v, e1=hv, e_1=d, c3=hu, d_2=hu, f4=hvu, d3=hv]
