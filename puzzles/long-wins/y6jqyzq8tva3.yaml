format: 1
id: y6jqyzq8tva3
variant: advanced
to_move: blue
table: |
  . . .    .    .     .    .   .    . .
  . . .    .    .     .    .   .    . .
  . . .    .    .     Ghv  .   .    . .
  . . .    Bhd  Ghvdu Bv   .   .    . .
  . . .    Ghd  Bhu   .    .   .    . .
  . . .    .    Ghu   Gvdu Gu  .    . .
  . . Gh   Bvdu .     Gdu  Bdu Ghvd . .
  . . Bhvu .    .     Bu   .   .    . .
  . . .    .    Bhv   .    .   .    . .
  . . .    .    .     .    .   .    . .
  . . .    .    .     .    .   .    . .
win_in: 4
unique: line
solution: [c3=hvdu, f6-i8, d7-f6, c7-e7, c8-h8, d5-f5, e5=vd]
difficulty: 5
themes: [counter-threat, decoy, gap, last-tile, split, stranding, tempo, turn]
game: [a1=hu, _a2=vdu, _a_1=hd, _b3=hvu, a_2=hvdu, b_2=v, b1=vdu, c2=du, c1=u, b3=u, _b2=h, _a_2=hd, b_3=hv, a_1=hu, d2=hvd, a4=hv, b2=du]
