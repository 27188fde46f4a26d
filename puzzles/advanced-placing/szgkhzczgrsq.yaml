format: 1
id: szgkhzczgrsq
variant: advanced
to_move: green
table: |
  . . .   .   .     .     .    . .
  . . .   .   .     .     .    . .
  . . .   Gv  Ghv   Bhvu  Bhdu . .
  . . .   .   Gvd   Gvu   .    . .
  . . .   Bh  Bd    Bvu   .    . .
  . . .   .   .     Bdu   .    . .
  . . .   .   Ghvdu Bhvdu Ghdu . .
  . . Bhv Gdu .     Gu    .    . .
  . . .   .   .     .     .    . .
  . . .   .   .     .     .    . .
win_in: 2
unique: strict
solution: [c3=hvu, d7=vd, d3=h]
difficulty: 3
themes: [gap, last-tile, turn]
game: [a1=hvdu, b_1=du, _a2=du, a_2=d, b_3=vu, c_4=hdu, a_4=hv, _b2=hv, c1=hdu, b_4=hvu, a_3=vd, b1=hvdu, _a_4=v, _a_2=h, b2=u, b_2=vu]
