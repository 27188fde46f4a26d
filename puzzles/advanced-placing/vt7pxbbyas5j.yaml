format: 1
id: vt7pxbbyas5j
variant: advanced
to_move: blue
table: |
  . . .    .     .    .   .   .    .   . .
  . . .    .     .    .   .   .    .   . .
  . . .    .     .    .   .   Ghu  .   . .
  . . .    .     .    .   .   Gh   Bhv . .
  . . .    .     .    .   Gdu .    .   . .
  . . .    Bhvdu .    Bdu .   Bhdu .   . .
  . . .    Gvdu  Ghd  .   .   .    Ghv . .
  . . .    Bvd   .    .   .   .    .   . .
  . . Ghvd Ghvdu Bhd  .   .   .    .   . .
  . . .    Bh    Bhvd Gd  .   .    .   . .
  . . .    .     .    .   .   .    .   . .
  . . .    .     .    .   .   .    .   . .
win_in: 3
unique: line
solution: [d5=d, g5-i5, h6-g5, i7-c7, d10=v]
difficulty: 2
themes: [block-and-attack, decoy, double-move, forcing, last-tile, right-tile, split, turn]
game: [a1=vdu, a_1=hvdu, b1=hd, a2=vd, _a3=hvd, c_1=du, d_2=du, e_1=hdu, f1=hv, b3=hd, e_3=h, a4=h, e_4=hu, f_3=hv, c4=d, b4=hvd, a3=hvdu]
