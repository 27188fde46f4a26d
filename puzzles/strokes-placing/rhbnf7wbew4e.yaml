format: 1
id: rhbnf7wbew4e
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .  . .
  . . .   .   .    .     .  . .
  . . .   .   .    Ghvdu .  . .
  . . .   .   Gvdu Bdu   .  . .
  . . Bvd Gvu Ghvu Bhvdu .  . .
  . . .   Gd  .    Bu    Gv . .
  . . .   Gdu Bhd  Bhvd  .  . .
  . . .   .   .    Bh    .  . .
  . . .   .   .    .     .  . .
  . . .   .   .    .     .  . .
win_in: 3
unique: line
solution: [e6=hv, c6=hv, e8=vdu, e3=hu, e7=vu]
difficulty: 5
themes: [gap, kept-tile, last-tile, right-tile, turn]
game: [a1=hvd, b_1=v, a_2=hvdu, _a_3=vdu, _a1=hd, a_4=hvdu, a_3=du, _b_2=vu, _c_2=vd, _a_2=hvu, a_1=u, _b_1=d, a2=h, _b1=du]
