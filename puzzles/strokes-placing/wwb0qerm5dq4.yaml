format: 1
id: wwb0qerm5dq4
variant: advanced
to_move: green
table: |
  . . .   .    .     .   .     .   . .
  . . .   .    .     .   .     .   . .
  . . .   Ghv  .     .   .     .   . .
  . . Ghu Bhdu Gh    .   .     .   . .
  . . .   Gu   Ghvd  .   .     .   . .
  . . Ghd Bh   Ghvdu .   .     .   . .
  . . .   Bvu  Bhvd  Bdu Bhvdu .   . .
  . . .   .    .     .   Bd    Bhu . .
  . . .   .    .     .   .     .   . .
  . . .   .    .     .   .     .   . .
win_in: 2
unique: strict
solution: [c3=du, f6=hv, b6=hdu]
difficulty: 2
themes: [counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=vu, _a_1=hd, b1=hvd, a_2=u, c1=du, _a_3=hu, d1=hvdu, b_3=h, e2=hu, b_2=hvd, a_1=h, a_4=hv, d2=d, b_1=hvdu, a_3=hdu]
