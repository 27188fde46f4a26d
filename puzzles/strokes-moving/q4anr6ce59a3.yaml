format: 1
id: q4anr6ce59a3
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
  . . Gv  .   Bdu  .     .     Ghd . .
  . . .   Gd  .    Bhvdu Bu    Bh  . .
  . . Ghv .   .    Bvu   Ghvd  .   . .
  . . Gvd .   Bhdu Ghdu  Ghvdu .   . .
  . . .   .   Bhvu Bhv   .     .   . .
  . . .   Gdu .    .     .     .   . .
  . . .   .   Bhu  .     .     .   . .
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
win_in: 2
unique: strict
solution: [e7-h6, d8-i6, e9-d6]
difficulty: 3
themes: [block-and-attack, counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=hvdu, b2=hvd, _a_1=du, b3=hvdu, a4=hv, _b1=d, a2=vu, _c2=hv, _a4=hvu, _b5=du, _a3=hdu, _c_1=v, b1=u, c_1=hd, _a6=hu, a3=hdu, c1=h, _c3=vd]
