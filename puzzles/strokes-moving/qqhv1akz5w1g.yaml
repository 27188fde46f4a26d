format: 1
id: qqhv1akz5w1g
variant: advanced
to_move: blue
table: |
  . . .   .   .     .    .   .     .   . .
  . . .   .   .     .    .   .     .   . .
  . . .   .   .     Bvdu Bhv .     Ghv . .
  . . Bvu .   Gd    .    Ghd Bhvu  Gh  . .
  . . .   Bdu Gvdu  Bd   Bvd Gvd   .   . .
  . . .   .   Bhvdu Ghvu .   Ghvdu .   . .
  . . .   Gdu .     .    .   .     .   . .
  . . .   .   Bh    .    .   .     .   . .
  . . .   .   .     .    .   .     .   . .
  . . .   .   .     .    .   .     .   . .
win_in: 2
unique: strict
solution: [e6-j4, d7-k4, e8-f4]
difficulty: 3
themes: [counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=vd, b1=vd, _a1=d, c_1=h, _b2=hvdu, _c3=du, _b4=h, c_2=hv, b_1=hvu, _b1=vdu, a_2=hv, b2=hvdu, _c1=du, _a2=hvu, _d_1=vu, _b_1=d, _a_2=vdu, a_1=hd]
