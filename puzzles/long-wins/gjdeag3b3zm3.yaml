format: 1
id: gjdeag3b3zm3
variant: advanced
to_move: blue
table: |
  . . .    .     .    .    .     . .
  . . .    .     .    .    .     . .
  . . .    .     Bhv  Bd   .     . .
  . . .    Ghvd  Gvdu .    .     . .
  . . Bhdu .     Gv   .    Gu    . .
  . . Bhu  Bhvdu .    Gvu  Ghvdu . .
  . . .    Ghu   Gdu  Ghv  Bvu   . .
  . . .    Bv    .    Bhvu .     . .
  . . .    .     .    .    .     . .
  . . .    .     .    .    .     . .
win_in: 4
unique: line
solution: [g9=du, e7-b4, c5-e7, b4-f9, f3-c5, e5-c7, f8=hvd]
difficulty: 5
themes: [clearance, decoy, gap, last-tile, split, stranding, tempo, turn]
game: [a1=du, _a_1=hvdu, b_1=vu, _b_1=hu, c_2=u, _b_2=hdu, _a_3=hvd, a_4=hv, b1=hv, b_4=d, _a1=hu, c1=vu, a_2=v, b2=hvu, a_3=vdu, _a2=v, c_1=hvdu]
