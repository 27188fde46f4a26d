format: 1
id: f99w2bhjg2a4
variant: advanced
to_move: blue
table: |
  . . .   .   .     .     .   .    . .
  . . .   .   .     .     .   .    . .
  . . .   .   Gdu   .     .   .    . .
  . . .   .   Bhvdu .     .   .    . .
  . . .   .   Ghvd  Bh    Gv  Bhvd . .
  . . Bdu .   Gvdu  Ghv   Bu  .    . .
  . . .   Bhv Bhu   Ghvdu Gvd .    . .
  . . .   .   Gvu   Bvu   .   Gd   . .
  . . .   .   .     .     .   .    . .
  . . .   .   .     .     .   .    . .
win_in: 2
unique: strict
solution: [f4=vdu, f7-d6, e7=vd]
difficulty: 3
themes: [borrowed-line, double-threat, gap, last-tile, right-tile, turn]
game: [a1=hvd, a_1=hvdu, b2=hv, a3=hu, c1=v, b1=h, c3=vd, _a3=hv, a_2=du, _b2=du, a4=vu, b4=vu, d4=d, d1=hvd, a2=vdu, c2=u, b3=hvdu]
