format: 1
id: m2zvzxm9swzz
variant: advanced
to_move: blue
table: |
  . . .     .   .     .    . .
  . . .     .   .     .    . .
  . . .     Bhv Ghvdu Ghvu . .
  . . Bvdu  Ghu Ghdu  Bdu  . .
  . . Bh    Gdu .     .    . .
  . . Bvd   Bhd Ghd   .    . .
  . . Ghv   Gh  Bhvd  .    . .
  . . Bhvdu .   .     Gd   . .
  . . .     .   .     .    . .
  . . .     .   .     .    . .
win_in: 2
unique: strict
solution: [b7=u, d5-c3, c5=v]
difficulty: 3
themes: [block-and-attack, double-threat, fork, gap, last-tile, right-tile, turn]
game: [a1=hu, _a2=h, b_1=hvdu, a3=hd, a4=h, b4=hvd, c_1=hvu, _a5=hvdu, _a4=hv, a_1=hv, a2=du, c1=du, b3=hd, _a1=vdu, c5=d, _a3=vd, b1=hdu]
