format: 1
id: 1ka6r0fq3zfm
variant: advanced
to_move: green
table: |
  . . .   .     .   .   .   .    . .
  . . .   .     .   .   .   .    . .
  . . .   Ghvdu Bu  .   .   .    . .
  . . Bdu Ghvd  .   .   .   .    . .
  . . .   Bhvdu Ghd .   .   .    . .
  . . .   Ghu   .   Ghv Gdu .    . .
  . . .   .     .   Bvd Bhd Bhdu . .
  . . .   .     .   Gv  Bh  Bhvu . .
  . . .   .     .   .   .   .    . .
  . . .   .     .   .   .   .    . .
win_in: 2
unique: strict
solution: [e4=d, f5=hv, f4=vdu]
difficulty: 3
themes: [counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=vd, a_1=hv, b2=h, _a_2=hd, c1=hdu, _b_3=hvd, _a_4=u, _b_4=hvdu, _c_3=du, b_1=du, b1=hd, _b_1=hu, c2=hvu, a2=v, _b_2=hvdu]
