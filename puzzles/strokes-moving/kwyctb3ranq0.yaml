format: 1
id: kwyctb3ranq0
variant: advanced
to_move: blue
table: |
  . . .    .   .    .     .     .   .   . .
  . . .    .   .    .     .     .   .   . .
  . . Ghvu .   Bvu  .     Bu    .   .   . .
  . . .    Ghu Gh   Ghvdu .     .   .   . .
  . . Bhvu .   Ghv  .     .     .   Gdu . .
  . . .    Bvd Bhv  Bhdu  .     Bdu .   . .
  . . .    .   Gvdu Gu    Bhvdu .   .   . .
  . . .    Bv  .    Ghd   .     .   .   . .
  . . .    .   .    .     .     .   .   . .
  . . .    .   .    .     .     .   .   . .
win_in: 2
unique: strict
solution: [h6-b4, i5-g4, c5=hvd]
difficulty: 3
themes: [counter-threat, gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=hv, b2=u, _a1=vd, b3=hd, _b_1=hvu, _a_2=hu, c2=hvdu, _b_3=hvu, d1=du, e_1=du, a_3=vu, b_2=hvdu, c_3=u, a_2=h, b1=hdu, a2=vdu, _a3=v, a_1=hv]
