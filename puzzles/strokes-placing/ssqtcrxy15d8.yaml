format: 1
id: ssqtcrxy15d8
variant: advanced
to_move: blue
table: |
  . . .    .     .     .    . .
  . . .    .     .     .    . .
  . . .    Bdu   .     Bhu  . .
  . . Bhvd .     Bhvdu Gv   . .
  . . .    Ghvdu Gvdu  Ghd  . .
  . . .    Bu    .     Gu   . .
  . . Gvd  Ghv   Bhd   Bhdu . .
  . . Ghvu .     Bhv   .    . .
  . . .    .     Gdu   .    . .
  . . .    .     .     .    . .
  . . .    .     .     .    . .
win_in: 3
unique: line
solution: [e6=v, e5-f8, c4-e5, f5-c6, e7=vu]
difficulty: 4
themes: [block-and-attack, decoy, forcing, gap, last-tile, turn]
game: [a1=vd, b_1=u, c_2=vdu, c1=hd, d_3=v, c2=hv, b_2=hvdu, a_3=hvd, c3=du, b_4=du, a2=hvu, d1=hdu, d_2=hd, d_4=hu, b1=hv, c_3=hvdu, d_1=u]
