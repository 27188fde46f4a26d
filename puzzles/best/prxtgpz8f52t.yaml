format: 1
id: prxtgpz8f52t
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .     .    . .
  . . .   .   .    .     .     .    . .
  . . Bdu Bhv Ghvd Bhvdu .     .    . .
  . . .   .   Bvdu Gvd   .     .    . .
  . . .   Bhd .    Gu    Gdu   .    . .
  . . Bv  .   .    .     Ghvdu .    . .
  . . .   .   .    Ghdu  Gh    Bhvu . .
  . . .   .   .    .     .     .    . .
  . . .   .   .    .     .     .    . .
win_in: 3
unique: line
solution: [h6=u, i7=vu, d2=vd, c1=hv, h6=d]
difficulty: 4
themes: [borrowed-line, double-threat, kept-tile, last-tile, missing-stroke, quiet-key, right-tile, turn, used-up-stroke]
game: [a1=vdu, b2=u, _a2=hd, c3=hvdu, d4=hvu, c2=du, _a_1=hv, c4=h, b_1=hvdu, a_1=hvd, _b_1=du, b4=hdu, _b3=v, b1=vd]
