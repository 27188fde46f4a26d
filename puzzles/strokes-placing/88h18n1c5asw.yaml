format: 1
id: 88h18n1c5asw
variant: advanced
to_move: blue
table: |
  . . .   .     .    .     .   . .
  . . .   .     .    .     .   . .
  . . .   .     Bdu  .     .   . .
  . . Gvu Bhdu  Bhu  Gh    .   . .
  . . .   Gvdu  Bhd  Bhvdu Ghv . .
  . . .   Bhv   Gu   Gvd   .   . .
  . . .   Ghvdu Ghvu .     .   . .
  . . .   .     Bd   .     .   . .
  . . .   .     .    .     .   . .
  . . .   .     .    .     .   . .
win_in: 2
unique: strict
solution: [h4=h, g4=du, h3=hvu]
difficulty: 3
themes: [borrowed-line, counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=u, _a1=hv, a2=hvu, a_1=hd, b_2=h, _a_2=hdu, c_1=hv, a_3=du, b1=vd, a_2=hu, _a_1=vdu, a3=d, _b_2=vu, b_1=hvdu, _a2=hvdu]
