format: 1
id: z7v7sjdq4b1y
variant: advanced
to_move: green
table: |
  . . .   .    .     .    .   .   .     . .
  . . .   .    .     .    .   .   .     . .
  . . .   .    Ghdu  Bhu  .   .   .     . .
  . . .   .    Ghu   .    .   Bvu Ghvdu . .
  . . .   .    .     Bvdu .   Bdu .     . .
  . . .   Bhvu Gdu   .    .   .   .     . .
  . . Ghv Bhv  Gh    Bd   .   .   .     . .
  . . .   Ghvu Bhvdu Bv   Ghd .   .     . .
  . . .   Gu   .     .    .   .   .     . .
  . . .   .    .     .    .   .   .     . .
  . . .   .    .     .    .   .   .     . .
win_in: 3
unique: line
solution: [i4-h8, h4-g6, g8-b7, h8-a7]
difficulty: 4
themes: [comeback, counter-threat, double-move, extra-move, quiet-key, split, zugzwang]
game: [a1=vdu, _a2=du, _b2=hvu, _c3=hv, b_1=hv, _b4=hvu, c1=du, _a_1=hu, _a4=hvdu, _a_2=hdu, a4=v, d_1=hvdu, c_1=vu, _a3=h, a_2=hu, _b5=u, a3=d, b4=hd, b_1-_b3]
