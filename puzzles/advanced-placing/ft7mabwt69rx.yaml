format: 1
id: ft7mabwt69rx
variant: advanced
to_move: blue
table: |
  . . .   .   .     .     .    .   . .
  . . .   .   .     .     .    .   . .
  . . .   .   Bhvdu Bhu   .    .   . .
  . . Bdu .   Ghvu  Ghvdu .    Gvu . .
  . . .   Gdu .     Gh    Bhvd .   . .
  . . Bd  .   Bhdu  Ghv   Bhv  .   . .
  . . .   .   .     .     Ghdu Ghu . .
  . . .   .   .     .     .    .   . .
  . . .   .   .     .     .    .   . .
win_in: 2
unique: strict
solution: [h6=h, i6=d, d6=hd]
difficulty: 2
themes: [block-and-attack, counter-threat, double-threat, missing-stroke, open-four]
game: [a1=hv, b_1=hvd, c_2=vu, b1=hv, a_2=hvdu, a_3=hu, _a_2=hvu, _a_3=hvdu, _b_1=du, _c1=d, c2=hu, _c_2=du, a_1=h, _a1=hdu, b2=hdu]
