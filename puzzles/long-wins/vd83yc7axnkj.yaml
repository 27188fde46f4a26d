format: 1
id: vd83yc7axnkj
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .    .     . .
  . . .   .   .     .    .    .     . .
  . . .   .   .     Ghv  Ghd  .     . .
  . . .   .   Bdu   Bhdu Ghvu Ghvdu . .
  . . .   .   Ghdu  .    .    .     . .
  . . Bvu Bhu Gh    Gdu  .    .     . .
  . . .   .   Bhvdu .    Bu   .     . .
  . . .   Bh  .     .    Gvd  Bhv   . .
  . . .   .   .     .    Gu   Bhvu  . .
  . . .   .   .     .    .    .     . .
  . . .   .   .     .    .    .     . .
win_in: 4
unique: line
solution: [f6-h2, h8-i4, g9-j4, g7-c7, g8-b8, h9-d7, g3=vu]
difficulty: 5
themes: [block-and-attack, counter-threat, double-threat, gap, helping-tile, kept-tile, quiet-key, right-tile, sacrifice, split, stranding, turn]
game: [a1=du, _a2=hvdu, _a_1=hdu, _a_2=du, a_3=hv, b2=u, b_3=hd, c3=hv, c_2=hvdu, _b1=hu, b4=u, _c1=vu, b_2=hvu, a_2=hdu, _a1=h, _b3=h, b3=vd, c4=hvu]
