format: 1
id: 42y53vn2gc6w
variant: advanced
to_move: blue
table: |
  . . .   .   .     .   .    . .
  . . .   .   .     .   .    . .
  . . .   .   .     .   Bhdu . .
  . . .   .   Gvdu  Bvu Gu   . .
  . . .   Gv  Bd    Gvu .    . .
  . . Gdu .   Bhvdu Bv  Ghu  . .
  . . Bvd Ghv Bhv   Bdu .    . .
  . . .   .   Ghvdu .   Ghvd . .
  . . .   .   .     .   .    . .
  . . .   .   .     .   .    . .
win_in: 3
unique: line
solution: [h2=hvu, e8-f9, f7-d6, g8-i1, e5=u]
difficulty: 5
themes: [double-move, gap, last-tile, split, stranding, turn]
game: [a1=hv, b_1=hvdu, _a_1=du, b_2=d, b2=hvdu, c_3=vu, d_3=u, d_4=hdu, b_3=vdu, c1=du, d_1=hu, c_1=v, c_2=vu, b1=hv, d2=hvd, _a1=vd, a_2=v]
