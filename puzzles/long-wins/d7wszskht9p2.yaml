format: 1
id: d7wszskht9p2
variant: advanced
to_move: blue
table: |
  . . .    .   .    .     .     . .
  . . .    .   .    .     .     . .
  . . Bh   .   Gvdu .     Ghv   . .
  . . Bhvu Bd  .    Bhvdu Bhdu  . .
  . . Gvu  Gv  Ghu  .     Ghvdu . .
  . . Bhv  .   Gdu  Bdu   .     . .
  . . .    Bhu Ghvu .     Gd    . .
  . . .    .   .    .     .     . .
  . . .    .   .    .     .     . .
win_in: 4
unique: line
solution: [c2=vu, c5-f8, f4-c5, g5-c7, g4-c8, g3-f5, c3=v]
difficulty: 5
themes: [block-and-attack, counter-threat, decoy, double-threat, forcing, gap, helping-tile, last-tile, right-tile, split, turn]
game: [a1=hvu, b_1=du, a_2=hu, _a_3=d, _b_2=vu, b_3=hvdu, a_4=vdu, _b_3=hvu, c1=d, _a1=hu, c_4=hv, _b_4=h, c_2=hvdu, _b_1=hv, _a_2=v, c_3=hdu, a_1=du]
