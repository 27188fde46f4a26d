format: 1
id: 7gjvxy3zx09n
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .    .    . .
  . . .   .   .     .    .    .    . .
  . . .   .   .     Gd   .    .    . .
  . . .   .   .     Bv   Bhdu .    . .
  . . Bdu .   Bhvdu Ghvu .    Gvdu . .
  . . .   Gdu Bhvu  Ghv  Bhv  Gv   . .
  . . .   .   Bhd   Ghu  .    .    . .
  . . .   .   .     Gvu  Bd   .    . .
  . . .   .   .     Bhu  .    .    . .
  . . .   .   .     .    .    .    . .
  . . .   .   .     .    .    .    . .
win_in: 2
unique: strict
solution: [g9=hvdu, g4-g5, f7=vd]
difficulty: 3
themes: [double-threat, fork, gap, last-tile, turn]
game: [a1=v, a_1=d, _a2=hvdu, _b3=du, _c2=du, a3=hv, b1=hdu, c2=vdu, _a3=hvu, a4=hu, _a4=hd, a5=vu, a6=hu, a2=hvu, b3=hv, c3=v, b5=d]
