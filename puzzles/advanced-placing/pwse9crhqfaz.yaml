format: 1
id: pwse9crhqfaz
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    .    .    . .
  . . .   .     .     .    .    .    . .
  . . Gvd Gv    .     Bv   .    .    . .
  . . .   Ghvdu Gu    .    Gvu  .    . .
  . . .   Bu    Bhd   Gvdu .    Bhvu . .
  . . .   .     Bhv   Ghvu Bhdu .    . .
  . . .   .     Bhvdu Ghv  Bhu  .    . .
  . . .   .     .     .    .    .    . .
  . . .   .     .     .    .    .    . .
win_in: 3
unique: strict
solution: [d8=du, f4=du, e7-b2, d8-a1]
difficulty: 2
themes: [double-move, extra-move, last-tile, split]
game: [a1=hvdu, b1=hv, c_1=hdu, b_2=vdu, a_2=hd, a_3=u, b_4=v, _a_3=hvdu, _a_2=u, _b_4=vd, c1=hu, _a_4=v, a_1=hv, c_3=vu, d_2=hvu, b_1=hvu]
