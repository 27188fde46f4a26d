format: 2
id: 5db6mw64qypc
variant: advanced
to_move: blue
table: |
  . . .   .   .   .     .   .     .    . .
  . . .   .   .   .     .   .     .    . .
  . . .   .   .   .     Ghd .     .    . .
  . . Bhv Bvd .   Bhvdu .   Gdu   .    . .
  . . .   .   Bh  Gvdu  Bvu .     .    . .
  . . .   .   Bdu Bhdu  Gh  .     .    . .
  . . .   .   Ghv Ghvu  Gvd Ghvdu Bhvu . .
  . . .   .   .   Gu    Bd  .     .    . .
  . . .   .   .   .     .   .     .    . .
  . . .   .   .   .     .   .     .    . .
save_in: 2
solution: [i7-f3]
difficulty: 4
themes: [counterattack, tempting-defence]
game: [a1=hdu, b2=vd, _a_1=h, c2=hvdu, a_2=hvdu, b_3=hd, _a1=du, _a2=hv, d2=hvu, a3=u, _b_2=vd, a_1=vdu, b3=d, a2=hvu, b_1=vu, b1=h, _c_2=hv, c_2=du]
