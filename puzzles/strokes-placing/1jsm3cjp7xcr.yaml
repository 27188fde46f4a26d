format: 1
id: 1jsm3cjp7xcr
variant: advanced
to_move: blue
table: |
  . . .   .   .    .  .    .   .    . .
  . . .   .   .    .  .    .   .    . .
  . . .   .   Ghdu .  Bvdu Bh  Gvu  . .
  . . .   Gv  .    .  .    Gdu .    . .
  . . Bdu Bhv Bhvd .  Ghu  .   Ghvd . .
  . . .   .   Bd   Gd .    .   .    . .
  . . .   .   Bvu  .  .    .   .    . .
  . . .   .   .    .  .    .   .    . .
  . . .   .   .    .  .    .   .    . .
win_in: 3
unique: line
solution: [h5=vd, f2=hv, f5=hvdu, g4=hvdu, h5=hu]
difficulty: 4
themes: [counter-threat, gap, last-tile, quiet-key, turn]
game: [a1=vu, b_1=d, a_1=d, c_2=hu, a_2=hvd, d_3=du, c_4=vdu, _a_3=v, _b_2=du, a_4=hdu, d_4=h, e_2=hvd, _a_2=hv, e_4=vu]
