format: 1
id: zyyrr2bjsjs4
variant: advanced
to_move: blue
table: |
  . . .    .     .    .     .   . .
  . . .    .     .    .     .   . .
  . . Bdu  Gvdu  .    .     .   . .
  . . .    Bd    .    .     .   . .
  . . Ghvd Bhvdu Gvu  Ghvdu Gdu . .
  . . .    Bvdu  Bv   Bhv   Gvd . .
  . . .    .     Bhvd .     .   . .
  . . .    .     .    Gu    .   . .
  . . .    .     .    .     .   . .
  . . .    .     .    .     .   . .
win_in: 2
unique: strict
solution: [e4=hd, h7=v, c2=vd]
difficulty: 1
themes: [block-and-attack, borrowed-line, broken-three, double-threat, missing-stroke, open-four]
game: [a1=hvd, b2=u, _a_1=vdu, a_2=vu, _a_2=hvdu, b_2=hvdu, _a_3=d, c_2=du, _b_4=du, _b_2=hvd, b_1=hv, _a_4=vdu, a_1=v, c_1=vd]
