format: 1
id: hgh07gbqkxz6
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    . .
  . . .   .     .     .    . .
  . . .   Gv    .     .    . .
  . . .   Bvdu  .     Ghv  . .
  . . .   Bhvu  Ghvu  Bh   . .
  . . .   Ghvdu Bhv   Gvdu . .
  . . Ghu Bu    Bhvdu .    . .
  . . Bhu Gvu   Gd    Bhd  . .
  . . .   .     .     .    . .
  . . .   .     .     .    . .
win_in: 3
unique: strict
solution: [b9=du, d2=du, c8-g5, b9-h4]
difficulty: 2
themes: [double-move, extra-move, last-tile, split]
game: [a1=hvdu, _a2=vu, a_1=hv, _b1=hu, _a_2=hvu, b_1=vdu, _a_3=vdu, _a_4=v, b_2=h, b_3=hv, _b2=hu, a_2=hvu, b2=hd, _a_1=hvdu, _a1=u, a2=d]
