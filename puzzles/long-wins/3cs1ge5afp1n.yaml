format: 1
id: 3cs1ge5afp1n
variant: advanced
to_move: blue
table: |
  . . .    .    .     .    .    .   .   . .
  . . .    .    .     .    .    .   .   . .
  . . .    Bh   .     .    .    .   .   . .
  . . .    Bvdu .     Ghv  Bhv  .   .   . .
  . . .    Ghd  Gu    .    .    .   Bvu . .
  . . .    .    Bhvdu Gvd  Ghdu .   .   . .
  . . .    .    .     Bhvd .    Bd  .   . .
  . . Gv   .    Bdu   .    .    Gdu .   . .
  . . Ghvd Bhu  Ghvdu .    .    .   .   . .
  . . .    .    .     .    .    .   .   . .
  . . .    .    .     .    .    .   .   . .
win_in: 4
unique: line
solution: [i5-h5, g6-f5, h7-e3, h8-b9, e6-g6, c9-d8, f7=hvu]
difficulty: 5
themes: [comeback, decoy, gap, split, tempo, turn]
game: [a1=u, a2=hvdu, b_1=hv, b3=hvd, c2=hdu, a4=du, a5=hvdu, c_1=hv, d_1=du, _a5=hu, _b5=hvd, e1=vu, _a1=hd, _a_1=vdu, _b4=v, _a_2=h, b2=vd, d3=d, d_1-d4]
