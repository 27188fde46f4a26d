format: 1
id: e0qxswyqsqde
variant: advanced
to_move: green
table: |
  . . .     .    .    .     .    .   . .
  . . .     .    .    .     .    .   . .
  . . .     .    .    .     Bdu  .   . .
  . . Bv    .    Ghu  Gvu   Ghv  .   . .
  . . .     Ghdu Bhv  Bhvdu Bvu  .   . .
  . . Ghvdu .    Ghvd Bhvu  Bvdu Bvd . .
  . . Bu    .    Gu   Gdu   .    Gv  . .
  . . .     .    .    .     .    .   . .
  . . .     .    .    .     .    .   . .
win_in: 2
unique: strict
solution: [d5-d8, c4-c9, f4-h4]
difficulty: 2
themes: [counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=u, b_1=hvu, a_1=hvd, c_1=vdu, _a_2=hdu, b_2=hvdu, _b_1=hvdu, _b1=u, b_3=vu, c_4=du, c_3=hv, a_2=hv, b1=du, _b_3=v, a_3=hu, d_1=vd, d1=v, c_2=vu]
