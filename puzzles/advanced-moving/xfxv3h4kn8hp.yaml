format: 1
id: xfxv3h4kn8hp
variant: advanced
to_move: blue
table: |
  . . .    .     .   .    .     . .
  . . .    .     .   .    .     . .
  . . .    .     .   .    Ghvd  . .
  . . .    .     Bhv Gdu  Bvu   . .
  . . Gv   Gu    .   .    .     . .
  . . Gvu  Bhvdu Bd  .    Ghvdu . .
  . . Bhvd Gvd   Ghv Ghdu .     . .
  . . Bhdu Bv    .   .    Bvd   . .
  . . .    .     .   Bdu  .     . .
  . . .    .     .   .    .     . .
  . . .    .     .   .    .     . .
win_in: 3
unique: line
solution: [e4-c9, f4-h9, g4-i10, g3-h5, i10=hd]
difficulty: 5
themes: [block-and-attack, counter-threat, double-threat, fork, helping-tile, quiet-key, right-tile, split, stranding, turn]
game: [a1=d, _a2=vd, _b2=hvd, b2=hdu, c3=vd, _a_1=u, _a3=v, _b_1=v, a_2=hv, b_2=du, _a1=hvdu, c_3=hvd, b4=du, c1=hvdu, _b3=hdu, a2=hv, c_2=vu, _b1=vu]
