format: 1
id: g1hk3h4pfvn0
variant: advanced
to_move: blue
table: |
  . . .    .    .     .     .    .   .   . .
  . . .    .    .     .     .    .   .   . .
  . . .    Gd   Bdu   .     .    .   .   . .
  . . .    Bvdu Bhd   .     Bhvu .   .   . .
  . . Gvdu .    Bhvdu Ghvdu Bd   .   .   . .
  . . .    Ghv  Gvu   Gdu   Gv   .   .   . .
  . . .    .    Bh    Bhv   Ghvu Bvd .   . .
  . . .    .    .     .     .    .   Gvd . .
  . . .    .    .     .     .    .   .   . .
  . . .    .    .     .     .    .   .   . .
win_in: 3
unique: line
solution: [e4-i7, g7-c3, g4-g7, c5-c7, h7=hu]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, pinned-tile, right-tile, sacrifice, turn]
game: [a1=d, _a2=du, a_1=hvu, _a1=hvdu, _b_1=hd, _c_2=d, _a3=hv, a3=hvu, _b_2=du, a2=v, _b3=h, _c2=hv, b3=vd, c4=vd, _b1=hvdu, _d1=vdu, _c_1=vdu, _b2=vu]
