format: 1
id: b0j36wqqb4sr
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .     .    . .
  . . .   .    .    .     .     .    . .
  . . .   .    Bhu  .     .     .    . .
  . . Bd  .    Ghvd .     Gv    .    . .
  . . Gu  .    Bhv  Ghvdu Bhvdu .    . .
  . . Ghv Bhdu Bhvd .     Gvd   Gvdu . .
  . . .   .    .    Bhd   .     Bv   . .
  . . .   .    Gvu  .     .     .    . .
  . . .   .    .    .     .     .    . .
  . . .   .    .    .     .     .    . .
win_in: 3
unique: strict
solution: [i7=du, e7=du, d6-j8, c6-k9, c4-f4]
difficulty: 3
themes: [double-threat, forcing, four-three, last-tile, open-four, split, stranding]
game: [a1=hdu, _a_1=u, b_1=hv, b_2=hvd, b_3=hu, c_1=hvdu, d_1=hvdu, e1=vdu, e2=v, _a1=hv, _a_2=d, d1=vd, c2=hd, d_2=v, b1=hvd, b3=vu]
